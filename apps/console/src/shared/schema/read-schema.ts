import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

/** Schemas are untrusted: they may be anything, and their references may form cycles. */
const MAX_DEPTH = 4;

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

/** Follows one `$ref` within the same document. */
export function resolve(schema: unknown, root: unknown): JsonObject {
  if (!isJsonObject(schema)) return {};
  const { $ref, ...own } = schema;
  const target = typeof $ref === 'string' && $ref.startsWith('#') ? follow($ref, root) : undefined;
  return isJsonObject(target) ? { ...target, ...own } : own;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function alternatives(schema: JsonObject): unknown[] {
  return listOf(schema.anyOf ?? schema.oneOf).slice(0, 8);
}

/** A type in a few words, such as `string[]` or `"a" | "b"`. */
export function typeName(given: unknown, root: unknown, depth = 0): string {
  if (depth > MAX_DEPTH) return '…';
  const schema = resolve(given, root);
  const values = 'const' in schema ? [schema.const] : listOf(schema.enum);
  const options = [
    ...values.map((value) => JSON.stringify(value)),
    ...alternatives(schema).map((option) => typeName(option, root, depth + 1)),
  ];
  if (options.length > 0) return [...new Set(options)].join(' | ');
  if (schema.type === 'array') {
    const item = typeName(schema.items, root, depth + 1);
    return item.includes(' ') ? `(${item})[]` : `${item}[]`;
  }
  const types = [schema.type].flat().filter((type) => typeof type === 'string');
  return types.join(' | ') || (isJsonObject(schema.properties) ? 'object' : 'any');
}

/** The members of an object, of a list's items, or of any of a union's objects. */
export function fieldsOf(given: unknown, root: unknown, depth = 0): Field[] {
  if (depth > MAX_DEPTH || !isJsonObject(given)) return [];
  const schema = resolve(given, root);
  const within = (inner: unknown): Field[] => fieldsOf(inner, root, depth + 1);
  const required = listOf(schema.required);
  const own = Object.entries(isJsonObject(schema.properties) ? schema.properties : {}).map(
    ([name, member]) => ({
      name,
      schema: resolve(member, root),
      required: required.includes(name),
    }),
  );
  const options = alternatives(schema)
    .map(within)
    .filter((fields) => fields.length > 0);
  const all = [
    ...own,
    ...[schema.items, ...listOf(schema.allOf).slice(0, 8)].flatMap(within),
    ...options
      .flat()
      .map((field) => ({ ...field, required: field.required && options.length === 1 })),
  ];
  return [...new Map(all.map((field) => [field.name, field])).values()];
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
