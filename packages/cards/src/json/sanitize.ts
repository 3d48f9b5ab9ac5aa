import { isJsonObject, jsonPointer } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { Findings } from './findings';
import { storableText } from './objects';

const originals = new WeakMap<object, JsonObject>();

/** The object as its publisher sent it, which is what digests and signatures cover. */
export function asReceived(object: JsonObject): JsonObject {
  return originals.get(object) ?? object;
}

/**
 * Takes out of parsed JSON what PostgreSQL refuses or JavaScript mishandles: NUL, lone surrogates,
 * infinite numbers and `__proto__`. Only the objects that contain one are copied.
 */
export class JsonSanitizer {
  /** Object members seen. Fewer than the text contains means that a name was repeated. */
  members = 0;
  tooDeep = false;
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly findings: Findings,
    private readonly maxDepth: number,
  ) {}

  clean(value: unknown): unknown {
    if (typeof value === 'string') return this.cleanText(value);
    if (typeof value === 'number' && !Number.isFinite(value)) {
      this.report(
        'This number is too large to represent, and was read as null. Write it as a string.',
      );
      return null;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (this.path.length >= this.maxDepth) {
      this.tooDeep = true;
      return null;
    }
    return isJsonObject(value) ? this.cleanObject(value) : this.cleanList(value as unknown[]);
  }

  private cleanText(text: string): string {
    const clean = storableText(text);
    if (clean !== text) {
      this.report('A NUL character or half a surrogate pair was replaced here. Remove it.');
    }
    return clean;
  }

  private cleanList(list: unknown[]): unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < list.length; index++) {
      this.path.push(index);
      const item = this.clean(list[index]);
      this.path.pop();
      if (item !== list[index]) (copy ??= [...list])[index] = item;
    }
    return copy ?? list;
  }

  private cleanObject(object: JsonObject): JsonObject {
    let copy: JsonObject | undefined;
    for (const key of Object.keys(object)) {
      this.members++;
      this.path.push(key);
      const name = this.cleanText(key);
      const value = this.clean(object[key]);
      const harmful = key === '__proto__';
      if (harmful) this.report('A member named __proto__ was left out. Rename it.');
      this.path.pop();
      if (!harmful && name === key && value === object[key]) continue;

      copy ??= { ...object };
      if (harmful || name !== key) delete copy[key];
      if (!harmful) copy[name] = value;
    }
    if (copy) originals.set(copy, object);
    return copy ?? object;
  }

  private report(message: string): void {
    this.findings.add('warning', 'unsafe-value', () => jsonPointer(this.path), message);
  }
}
