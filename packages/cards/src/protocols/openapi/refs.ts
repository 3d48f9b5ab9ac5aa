import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';

const MAX_REF_CHAIN = 8;

/** Looks up the `$ref`s of one document. One that leads out of it is reported, and never fetched. */
export class Refs {
  private readonly targets = new Map<string, unknown>();

  constructor(private readonly root: Field) {}

  /** The object that a value is or refers to. Members beside a `$ref` beat the target's. */
  objectAt(value: unknown, members: readonly string[]): JsonObject | undefined {
    const found: JsonObject = {};
    let next = value;
    for (let step = 0; step < MAX_REF_CHAIN && isJsonObject(next); step++) {
      for (const name of members) if (next[name] !== undefined) found[name] ??= next[name];
      if (typeof next.$ref !== 'string') return found;
      next = this.target(next.$ref);
    }
    return undefined;
  }

  target(ref: string): unknown {
    if (!this.targets.has(ref)) this.targets.set(ref, this.lookUp(ref));
    return this.targets.get(ref);
  }

  private lookUp(ref: string): unknown {
    if (!ref.startsWith('#')) {
      const message = `${quote(ref)} lies in another document, which is not fetched. Bundle the description into one file.`;
      return this.root.warn('remote-ref', message);
    }
    let value = ref.startsWith('#/') ? this.root.value : undefined;
    for (const segment of ref.split('/').slice(1)) {
      const key = decoded(segment).replaceAll('~1', '/').replaceAll('~0', '~');
      const isMember = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
      value = isMember ? (value as JsonObject)[key] : undefined;
    }
    if (value === undefined)
      this.root.warn('unknown-ref', `${quote(ref)} leads to nothing in this document. Correct it.`);
    return value;
  }
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
