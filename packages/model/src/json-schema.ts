import { isJsonObject } from './json';
import type { JsonObject } from './json';

/** What an optional value is when it is given: `X` for a schema that says "X or null". */
export function withoutNull(schema: unknown): JsonObject {
  if (!isJsonObject(schema)) return {};
  const { anyOf, ...rest } = schema;
  if (Array.isArray(anyOf)) {
    const others = anyOf.filter((one) => !isJsonObject(one) || one.type !== 'null');
    return others.length === 1 ? { ...withoutNull(others[0]), ...rest } : schema;
  }
  const types = Array.isArray(schema.type) ? schema.type.filter((one) => one !== 'null') : [];
  return types.length === 1 ? { ...schema, type: types[0] } : schema;
}
