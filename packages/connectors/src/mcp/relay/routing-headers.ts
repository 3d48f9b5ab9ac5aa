import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

const BASE64 = /^=\?base64\?(.*)\?=$/;
const MAX_PARAMETER_HEADERS = 50;

/** The value of an `Mcp-Name` or `Mcp-Param-*` header. */
export function encodeHeaderValue(value: string): string {
  const isPlain = /^[!-~](?:[ -~]*[!-~])?$/.test(value) && !BASE64.test(value);
  return isPlain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

/** Whether a header has this value, in either of its two spellings. */
export function headerSays(header: string, value: string): boolean {
  const encoded = BASE64.exec(header)?.[1];
  return encoded === undefined
    ? header === value
    : encoded === Buffer.from(value).toString('base64');
}

/** In revision 2026-07-28, a tool's schema can ask for arguments to be repeated as headers. */
export function parameterHeaders(
  schema: JsonObject | undefined,
  input: string,
): Record<string, string> {
  const marked = schema ? markedProperties(schema).slice(0, MAX_PARAMETER_HEADERS) : [];
  if (marked.length === 0) return {};
  const values: unknown = JSON.parse(input);
  const headers = marked.flatMap(({ name, path }) => {
    const value = path.reduce(
      (parent, key) => (isJsonObject(parent) ? parent[key] : undefined),
      values,
    );
    const isPrimitive =
      typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return isPrimitive ? [[`mcp-param-${name}`, encodeHeaderValue(String(value))]] : [];
  });
  return Object.fromEntries(headers);
}

function markedProperties(
  { properties }: JsonObject,
  parent: string[] = [],
): { name: string; path: string[] }[] {
  return Object.entries(isJsonObject(properties) ? properties : {}).flatMap(([key, property]) => {
    if (!isJsonObject(property)) return [];
    const [name, path] = [property['x-mcp-header'], [...parent, key]];
    const isToken = typeof name === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(name);
    return isToken ? [{ name, path }] : markedProperties(property, path);
  });
}
