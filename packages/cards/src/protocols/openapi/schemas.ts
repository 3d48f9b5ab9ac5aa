import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { Refs } from './refs';

const ONE_SCHEMA = ['items', 'additionalProperties', 'not'];
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
/** The rest either annotate, or may hold references that would lead nowhere in the copy. */
const PLAIN_KEYWORDS = `type format description enum const default required deprecated pattern
  minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems
  uniqueItems minProperties maxProperties contentMediaType contentEncoding examples`.split(/\s+/);
const KEYWORDS = [
  ...ONE_SCHEMA,
  ...SCHEMA_LISTS,
  ...PLAIN_KEYWORDS,
  'properties',
  'nullable',
  'example',
];
const READ_ONLY = ['readOnly'];
/** The parts of an `allOf` describe one value, so they count as less than a level. */
const ALL_OF_DEPTH = 0.25;
/** What one value counts for beside its text. */
const VALUE_COST = 8;
/** For each member of an object that is too large to copy, since counting them is slow too. */
const UNLISTED_COST = 4 * VALUE_COST;

/** Copies schemas as plain JSON Schema with no `$ref`, until its room is used up. */
export class SchemaWriter {
  private readonly open = new Set<unknown>();
  /** Whether something was left out for its depth. */
  cut = false;

  /** `room` is roughly in bytes, and is negative once a copy is incomplete. */
  constructor(
    private readonly refs: Refs,
    public room: number,
  ) {}

  /** Below `depth`, and where a schema recurs within itself, only its type is kept. */
  write(value: unknown, depth: number): JsonObject {
    this.room -= VALUE_COST;
    const schema = this.room < 0 ? undefined : this.refs.objectAt(value, KEYWORDS);
    if (!schema) return {};
    const ref = isJsonObject(value) ? value.$ref : undefined;
    const recurs = ref !== undefined && this.open.has(ref);
    const copy: JsonObject = {};
    if (depth <= 0 || recurs) {
      this.cut ||= !recurs;
      if (schema.type !== undefined) copy.type = this.charged(schema.type);
      return withNull(copy, schema);
    }
    for (const name of PLAIN_KEYWORDS)
      if (schema[name] !== undefined) copy[name] = this.charged(schema[name]);
    if (schema.example !== undefined) copy.examples ??= [this.charged(schema.example)];
    this.open.add(ref);
    this.writeSubschemas(schema, copy, depth);
    this.open.delete(ref);
    // What was not counted must not be looked through.
    return this.room < 0 ? {} : withNull(withBounds(copy), schema);
  }

  /** Counts a value that is kept as it is. */
  charged<T>(value: T): T {
    this.room -= VALUE_COST + (typeof value === 'string' ? value.length : 0);
    if (typeof value !== 'object' || value === null) return value;
    for (const [key, item] of this.entriesOf(value)) {
      if (this.room < 0) break;
      this.room -= key.length;
      this.charged(item);
    }
    return value;
  }

  /** Listing a shared object's members is work too, even if there is no room for them. */
  private entriesOf(value: object): [string, unknown][] {
    if (this.room < 0) return [];
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    const fits = length * VALUE_COST <= this.room;
    this.room -= fits ? length : length * UNLISTED_COST;
    return fits ? Object.entries(value) : [];
  }

  private writeSubschemas(schema: JsonObject, copy: JsonObject, depth: number): void {
    for (const name of ONE_SCHEMA) {
      const one = schema[name];
      if (one !== undefined)
        copy[name] = typeof one === 'boolean' ? one : this.write(one, depth - 1);
    }
    // An incomplete schema here would refuse values that the API takes.
    if (isJsonObject(copy.not) && (this.cut || Object.keys(copy.not).length === 0)) delete copy.not;
    for (const name of SCHEMA_LISTS) {
      const list = schema[name];
      if (!Array.isArray(list)) continue;
      const below = depth - (name === 'allOf' ? ALL_OF_DEPTH : 1);
      const written = this.entriesOf(list).map(([, one]) => this.write(one, below));
      // Alternatives that were cut short may overlap, which `oneOf` would refuse.
      copy[name === 'oneOf' && !schema.anyOf ? 'anyOf' : name] = written;
    }
    if (!isJsonObject(schema.properties)) return;
    const properties: JsonObject = {};
    const readOnly = new Set<unknown>();
    for (const [name, property] of this.entriesOf(schema.properties)) {
      if (this.room < 0) break;
      // Only answers have these.
      if (this.refs.objectAt(property, READ_ONLY)?.readOnly === true) readOnly.add(name);
      else properties[name] = this.write(property, depth - 1);
      this.charged(name);
    }
    copy.properties = properties;
    if (Array.isArray(copy.required) && this.room >= 0)
      copy.required = copy.required.filter((name) => !readOnly.has(name));
  }
}

/** In 3.0, `exclusiveMinimum` is a flag on `minimum`. */
function withBounds(copy: JsonObject): JsonObject {
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    const exclusive = copy[flag];
    if (typeof exclusive !== 'boolean') continue;
    delete copy[flag];
    if (!exclusive || copy[bound] === undefined) continue;
    copy[flag] = copy[bound];
    delete copy[bound];
  }
  if (!Array.isArray(copy.required)) delete copy.required;
  return copy;
}

/** 3.0 has `nullable` in place of the type `null`. */
function withNull(copy: JsonObject, { nullable }: JsonObject): JsonObject {
  if (nullable !== true) return copy;
  if (typeof copy.type !== 'string')
    return copy.allOf || copy.anyOf ? { anyOf: [copy, { type: 'null' }] } : copy;
  const choices = Array.isArray(copy.enum) && !copy.enum.includes(null) && copy.enum;
  return { ...copy, type: [copy.type, 'null'], ...(choices && { enum: [...choices, null] }) };
}
