import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

// Schemas are untrusted: they may be anything, and their references may form cycles.
const MAX_DEPTH = 4;
/** The most schemas that the name of one type spells out, and the most values of each. */
const MAX_NAMED = 40;
/** What the console reads of a schema. A reference copies no more, however large its target is. */
const KEYWORDS = [
  'type',
  'const',
  'enum',
  'default',
  'description',
  'properties',
  'required',
  'items',
  'allOf',
  'anyOf',
  'oneOf',
];

export interface Field {
  name: string;
  schema: JsonObject;
  required: boolean;
}

function follow(reference: string, root: unknown): unknown {
  return reference
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce((at, key) => (isJsonObject(at) && Object.hasOwn(at, key) ? at[key] : undefined), root);
}

/** What a `$ref` within the same document points to, or else the object itself. */
export function targetOf(object: unknown, root: unknown): JsonObject {
  if (!isJsonObject(object)) return {};
  const { $ref } = object;
  const target = typeof $ref === 'string' && $ref.startsWith('#') ? follow($ref, root) : undefined;
  return isJsonObject(target) ? target : object;
}

/** Follows one `$ref`. The keywords beside it win over those of its target. */
export function resolve(schema: unknown, root: unknown): JsonObject {
  if (!isJsonObject(schema)) return {};
  const stated = [targetOf(schema, root), schema].flatMap((part) =>
    KEYWORDS.filter((keyword) => keyword in part).map((keyword) => [keyword, part[keyword]]),
  );
  return Object.fromEntries(stated) as JsonObject;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function alternatives(schema: JsonObject): unknown[] {
  return listOf(schema.anyOf ?? schema.oneOf).slice(0, 8);
}

/** A type in a few words, such as `string[]` or `"a" | "b"`. */
export function typeName(outer: unknown, root: unknown): string {
  let named = 0;
  function nameOf(given: unknown, depth: number): string {
    if (depth > MAX_DEPTH || ++named > MAX_NAMED) return '…';
    const schema = resolve(given, root);
    const values = 'const' in schema ? [schema.const] : listOf(schema.enum);
    const options = [
      ...values.slice(0, MAX_NAMED).map((value) => JSON.stringify(value)),
      ...(values.length > MAX_NAMED ? ['…'] : []),
      ...alternatives(schema).map((option) => nameOf(option, depth + 1)),
    ];
    if (options.length > 0) return [...new Set(options)].join(' | ');
    if (schema.type === 'array') {
      const item = nameOf(schema.items, depth + 1);
      return item.includes(' ') ? `(${item})[]` : `${item}[]`;
    }
    const types = [schema.type].flat().filter((type) => typeof type === 'string');
    return types.join(' | ') || (isJsonObject(schema.properties) ? 'object' : 'any');
  }
  return nameOf(outer, 0);
}

/** The members of an object, of a list's items, or of any of a union's objects. */
export function fieldsOf(outer: unknown, root: unknown): Field[] {
  // Each schema is read once, since many references may lead to it.
  const read = new Set<JsonObject>();
  function fieldsAt(given: unknown, depth: number): Field[] {
    const target = targetOf(given, root);
    if (depth > MAX_DEPTH || read.has(target)) return [];
    read.add(target);
    const schema = resolve(given, root);
    const within = (inner: unknown): Field[] => fieldsAt(inner, depth + 1);
    const required = new Set(listOf(schema.required));
    const own = Object.entries(isJsonObject(schema.properties) ? schema.properties : {}).map(
      ([name, member]) => ({ name, schema: resolve(member, root), required: required.has(name) }),
    );
    const shared = [schema.items, ...listOf(schema.allOf).slice(0, 8)].flatMap(within);
    const options = alternatives(schema)
      .map(within)
      .filter((fields) => fields.length > 0);
    const optional = options
      .flat()
      .map((field) => ({ ...field, required: field.required && options.length === 1 }));
    return [
      ...new Map([...own, ...shared, ...optional].map((field) => [field.name, field])).values(),
    ];
  }
  return fieldsAt(outer, 0);
}

/** A value of the right shape, with only what is required, to start a request from. */
export function exampleOf(given: unknown, root: unknown, depth = 0): unknown {
  const schema = resolve(given, root);
  const [option] = alternatives(schema);
  if (depth > MAX_DEPTH) return null;
  if (option) return exampleOf(option, root, depth + 1);
  const stated = schema.const ?? schema.default ?? listOf(schema.enum)[0];
  if (stated !== undefined) return stated;
  if (schema.type === 'array') return [];
  if (schema.type === 'boolean') return false;
  if (schema.type === 'integer' || schema.type === 'number') return 1;
  if (schema.type !== 'object') return '…';
  return Object.fromEntries(
    fieldsOf(schema, root)
      .filter((field) => field.required)
      .map((field) => [field.name, exampleOf(field.schema, root, depth + 1)]),
  );
}
