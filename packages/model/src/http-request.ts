import { isJsonObject } from './json';
import type { JsonObject } from './json';
import type { HttpArgument, HttpOperation } from './service';

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** In place of `body` for a multipart form, whose encoder sets the content type. */
  parts?: [name: string, value: string, isFile: boolean][];
}

type Pair = [name: string, value: string];

const DELIMITERS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

/** Servers differ in what they decode, and in whether ";" or white space ends a segment. */
const DOT_SEGMENT = /(?:\/|%2f|%5c)(?:\.|%2e){1,2} *(?:$|[/;]|%2f|%5c)/i;

/** Whether a path, appended to any base URL or to none, names something at or below that base. */
export function staysBelowBase(path: string): boolean {
  const [segments = ''] = path.split(/[?#]/, 1);
  // URL parsers read a backslash as a slash, and drop tabs and line breaks.
  return /^\/(?!\/)/.test(path) && !/[\\\p{Cc}]/u.test(segments) && !DOT_SEGMENT.test(segments);
}

/** The URL template of an operation. It is only a path when the API has no public address. */
export function operationUrl(
  { server, path }: HttpOperation,
  endpoint: string | undefined,
): string {
  const base = server?.startsWith('/') ? (endpoint ?? server) : (server ?? endpoint ?? '');
  return base.replace(/\/$/, '') + path;
}

/** Puts each argument in its place. It throws for a value that would lead to another path. */
export function httpRequestOf(
  operation: HttpOperation,
  endpoint: string | undefined,
  input: JsonObject,
): HttpRequest {
  const given = operation.arguments.filter(({ argument }) => Object.hasOwn(input, argument));
  // Only a body can say null.
  const at = (place: HttpArgument['in']): HttpArgument[] =>
    given.filter((one) => one.in === place && (place === 'body' || input[one.argument] !== null));
  const pairsAt = (place: HttpArgument['in']): Pair[] =>
    at(place).flatMap((one) => formPairs(one, input[one.argument]));

  const inPath = new Map(at('path').map((one) => [one.name, pathText(one, input[one.argument])]));
  // Some documents add a fragment to a path, to tell its operations apart.
  const [template = ''] = operation.path.split('#', 1);
  const path = template.replace(
    /\{([^{}]+)\}/g,
    (whole, name: string) => inPath.get(name) ?? whole,
  );
  if (!staysBelowBase(path))
    throw new RangeError(`The path ${JSON.stringify(path)} could lead out of the API`);
  const url = operationUrl({ ...operation, path }, endpoint);
  const query = encoded(pairsAt('query'), '&');
  const cookie = encoded(pairsAt('cookie'), '; ');
  const headers = Object.fromEntries(
    at('header').map((one) => [one.name, itemsOf(one, input[one.argument]).join(',')]),
  );
  const request = {
    method: operation.method,
    url: query ? `${url}${url.includes('?') ? '&' : '?'}${query}` : url,
    headers: { ...headers, ...(cookie && { cookie }) },
  };
  return withBody(request, operation, at('body'), input);
}

function withBody(
  request: HttpRequest,
  { contentType, method, optionalBody, arguments: all }: HttpOperation,
  given: HttpArgument[],
  input: JsonObject,
): HttpRequest {
  const whole = all.find((one) => one.in === 'body' && one.name === undefined);
  const isOptional = optionalBody || whole !== undefined || method === 'GET' || method === 'HEAD';
  if (contentType === undefined || (given.length === 0 && isOptional)) return request;
  const value = whole
    ? input[whole.argument]
    : Object.fromEntries(given.map(({ name, argument }) => [name, input[argument]]));
  const fields = Object.entries(isJsonObject(value) ? value : {}).flatMap(([name, member]) =>
    [member ?? []].flat().map((item): Pair => [name, textOf(item)]),
  );
  if (/^multipart\/form-data/i.test(contentType)) {
    const files = new Set(all.filter(({ style }) => style === 'file').map(({ name }) => name));
    return { ...request, parts: fields.map(([name, text]) => [name, text, files.has(name)]) };
  }
  const isForm = /^application\/x-www-form-urlencoded/i.test(contentType);
  const isJson = /^application\/json\b|\+json\b/i.test(contentType);
  const body = isForm ? encoded(fields, '&') : isJson ? JSON.stringify(value) : textOf(value);
  return { ...request, headers: { ...request.headers, 'content-type': contentType }, body };
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function itemsOf({ style, explode }: HttpArgument, value: unknown): string[] {
  if (style === 'json') return [JSON.stringify(value)];
  if (!isJsonObject(value)) return [value].flat().map(textOf);
  return Object.entries(value).flatMap(([key, member]) =>
    explode ? `${key}=${textOf(member)}` : [key, textOf(member)],
  );
}

function pathText(argument: HttpArgument, value: unknown): string {
  const { name, style, explode } = argument;
  const items = itemsOf(argument, value).map(escaped);
  const prefix = style === 'label' ? '.' : style === 'matrix' ? `;${name}=` : '';
  const text = prefix + items.join(explode && prefix ? prefix : ',');
  if (/^\.{0,2}$/.test(text))
    throw new RangeError(`${argument.argument} goes in the path, and cannot be "${text}"`);
  return text;
}

function formPairs(argument: HttpArgument, value: unknown): Pair[] {
  const { name = '', style = 'form', explode = style === 'form' } = argument;
  if (isJsonObject(value) && (style === 'deepObject' || explode)) {
    return Object.entries(value).map(([key, member]) => [
      style === 'deepObject' ? `${name}[${key}]` : key,
      textOf(member),
    ]);
  }
  const items = itemsOf(argument, value);
  return explode
    ? items.map((item) => [name, item])
    : [[name, items.join(DELIMITERS.get(style) ?? ',')]];
}

function encoded(pairs: Pair[], separator: string): string {
  return pairs.map((pair) => pair.map(escaped).join('=')).join(separator);
}

function escaped(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}
