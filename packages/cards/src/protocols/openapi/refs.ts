import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { oncePerObject } from '../../json/objects';

const MAX_REF_CHAIN = 8;
const MAX_REF = 2048;

/** Looks up the `$ref`s of one document. One that leads out of it is reported, and never fetched. */
export class Refs {
  private readonly targets = new Map<string, unknown>();
  private readonly mergers = new Map<
    readonly string[],
    (value: unknown) => JsonObject | undefined
  >();

  constructor(private readonly root: Field) {}

  /**
   * The object that a value is or refers to, which must not be changed. Members beside a `$ref` beat
   * the target's. `members` is a constant, by which the result is remembered.
   */
  objectAt(value: unknown, members: readonly string[]): JsonObject | undefined {
    if (!isJsonObject(value)) return undefined;
    if (typeof value.$ref !== 'string') return value;
    let merger = this.mergers.get(members);
    if (!merger)
      this.mergers.set(members, (merger = oncePerObject((one) => this.merged(one, members))));
    return merger(value);
  }

  private merged(value: unknown, members: readonly string[]): JsonObject | undefined {
    const found: JsonObject = {};
    let next = value;
    for (let step = 0; step < MAX_REF_CHAIN && isJsonObject(next); step++) {
      for (const name of members) if (next[name] !== undefined) found[name] ??= next[name];
      if (typeof next.$ref !== 'string') return found;
      next = this.target(next.$ref);
    }
    return undefined;
  }

  private target(ref: string): unknown {
    if (ref.length > MAX_REF)
      return this.root.warn(
        'unknown-ref',
        `${quote(ref)} has over ${MAX_REF} characters. Shorten it.`,
      );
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
