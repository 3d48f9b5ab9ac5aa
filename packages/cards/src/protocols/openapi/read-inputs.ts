import { isJsonObject, withoutNull } from '@waypost/model';
import type { HttpArgument, JsonObject } from '@waypost/model';
import { compact, nonEmpty } from '../../json/objects';
import type { Refs } from './refs';
import type { SchemaWriter } from './schemas';

const PLACES = ['path', 'query', 'header', 'cookie'] as const;
/** The specification says to ignore parameters for these. */
const OWN_HEADERS = /^(?:accept|content-type|authorization)$/i;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const PARAMETER_MEMBERS = 'name in required description schema content style explode'.split(' ');
const BODY_MEMBERS = ['content', 'required', 'description'];
/** The best first. Any other type is sent as one text. */
const BODY_TYPES = [
  /^application\/json\b/i,
  /\+json\b|^\*\/\*$/i,
  /^application\/x-www-form-urlencoded\b/i,
  /^multipart\/form-data\b/i,
];

/** The parts of a document that say what one operation takes. */
export interface InputSources {
  path: string;
  /** Its path's, then its own. */
  parameters: [unknown, unknown];
  requestBody: unknown;
}

export interface Inputs {
  inputSchema: JsonObject;
  arguments: HttpArgument[];
  contentType?: string;
  optionalBody?: true;
}

type Input = Omit<HttpArgument, 'argument'> & { schema: unknown; required: boolean };

/** An operation's parameters and body as one schema, with where each of its properties goes. */
export function readInputs(
  sources: InputSources,
  refs: Refs,
  writer: SchemaWriter,
  depth: number,
): Inputs {
  const body = readBody(sources.requestBody, refs, writer, depth);
  const inputs = [...readParameters(sources, refs, writer, depth), ...(body?.inputs ?? [])];
  const named = withUniqueNames(inputs);
  return {
    inputSchema: compact({
      type: 'object',
      properties: Object.fromEntries(named.map(({ argument, schema }) => [argument, schema])),
      required: nonEmpty(named.filter((one) => one.required).map((one) => one.argument)),
    }),
    arguments: named.map(({ schema: _schema, required: _required, ...place }) => compact(place)),
    contentType: body?.contentType,
    optionalBody: body?.optionalBody,
  };
}

function readParameters(
  { path, parameters }: InputSources,
  refs: Refs,
  writer: SchemaWriter,
  depth: number,
): Input[] {
  const inputs = new Map<string, Input>();
  const inPath = new Set(Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name = '']) => name));
  for (const name of inPath) {
    const schema = writer.charged({ type: 'string' });
    inputs.set(`path ${name}`, { in: 'path', name, schema, required: true });
  }
  for (const list of parameters) {
    for (const item of Array.isArray(list) ? list : []) {
      if (writer.room < 0) break;
      const parameter = refs.objectAt(item, PARAMETER_MEMBERS) ?? {};
      const { name, description, content, style, explode } = parameter;
      const place = PLACES.find((one) => one === parameter.in);
      writer.charged([name, name, style]);
      if (!place || typeof name !== 'string' || name === '') continue;
      if (place === 'header' && (OWN_HEADERS.test(name) || !HEADER_NAME.test(name))) continue;
      if (place === 'path' && !inPath.has(name)) continue;
      const media = bestMedia(content, writer);
      const schema = writer.write(media ? media.schema : parameter.schema, depth);
      inputs.set(`${place} ${name}`, {
        in: place,
        name,
        style: media?.isJson ? 'json' : typeof style === 'string' ? style : undefined,
        explode: typeof explode === 'boolean' ? explode : undefined,
        schema: described(schema, depth > 0 && description, writer),
        required: place === 'path' || parameter.required === true,
      });
    }
  }
  return [...inputs.values()];
}

/** The members of a plain object are arguments of their own. Any other body is one argument. */
function readBody(
  requestBody: unknown,
  refs: Refs,
  writer: SchemaWriter,
  depth: number,
): { contentType: string; inputs: Input[]; optionalBody?: true } | undefined {
  const body = refs.objectAt(requestBody, BODY_MEMBERS);
  const media = bestMedia(body?.content, writer);
  if (!body || !media) return undefined;
  const { contentType, isStructured } = media;
  const required = body.required === true;
  const schema = isStructured ? writer.write(media.schema, depth && depth + 1) : { type: 'string' };
  const parts = objectParts(withoutNull(schema));
  const properties = new Map(parts?.flatMap((part) => Object.entries(part.properties ?? {})));
  if (!parts || properties.size === 0) {
    const whole = described(schema, depth > 0 && body.description, writer);
    return { contentType, inputs: [{ in: 'body', schema: whole, required }] };
  }
  const needed = new Set(parts.flatMap((part) => part.required ?? []));
  const inputs = Array.from(properties, ([name, property]): Input => {
    writer.charged([name, name]);
    const style = /^multipart/i.test(contentType) && isFile(property) ? 'file' : undefined;
    return { in: 'body', name, style, schema: property, required: required && needed.has(name) };
  });
  return { contentType, inputs, optionalBody: required ? undefined : true };
}

function isFile(schema: unknown): boolean {
  if (!isJsonObject(schema)) return false;
  const { format, contentMediaType, items, anyOf } = schema;
  return (
    format === 'binary' || contentMediaType !== undefined || [items, anyOf].flat().some(isFile)
  );
}

/** The schemas that together make up a plain object. Nothing when it has alternatives or free members. */
function objectParts(schema: JsonObject): JsonObject[] | undefined {
  const { type = 'object', allOf = [], anyOf, oneOf, additionalProperties } = schema;
  if (![type].flat().includes('object') || anyOf || oneOf || additionalProperties) return undefined;
  const nested = (allOf as JsonObject[]).map(objectParts);
  // An empty part was cut short or not found, so the object may have any members.
  const isKnown = schema.properties !== undefined || schema.required || nested.length > 0;
  return isKnown && nested.every((one) => one !== undefined)
    ? [...nested.flat(), schema]
    : undefined;
}

function bestMedia(
  content: unknown,
  writer: SchemaWriter,
): { contentType: string; schema: unknown; isJson: boolean; isStructured: boolean } | undefined {
  if (!isJsonObject(content) || writer.room < 0) return undefined;
  const types = Object.keys(content);
  writer.room -= types.reduce((sum, type) => sum + type.length + 1, 0);
  const rank = BODY_TYPES.findIndex((pattern) => types.some((type) => pattern.test(type)));
  const type = types.find((one) => BODY_TYPES[rank]?.test(one) ?? true);
  if (type === undefined) return undefined;
  const media = content[type];
  const isJson = rank === 0 || rank === 1;
  const fallback = isJson ? 'application/json' : 'application/octet-stream';
  return {
    contentType: type.includes('*') ? fallback : type,
    schema: isJsonObject(media) ? media.schema : undefined,
    isJson,
    isStructured: rank >= 0,
  };
}

function described(schema: JsonObject, description: unknown, writer: SchemaWriter): JsonObject {
  return typeof description === 'string'
    ? { ...schema, description: writer.charged(description) }
    : schema;
}

/** The first to have a name keeps it, and a later one gets its place in front: `id`, `body_id`. */
function withUniqueNames(inputs: Input[]): (Input & { argument: string })[] {
  const stated = new Set(inputs.map(({ name }) => name));
  const taken = new Set(['__proto__']);
  let repeats = 1;
  return inputs.map((input) => {
    const { name = 'body' } = input;
    let argument = name;
    if (taken.has(argument)) {
      argument = `${input.in}_${name}`;
      while (taken.has(argument) || stated.has(argument))
        argument = `${input.in}_${name}_${++repeats}`;
    }
    taken.add(argument);
    return { argument, ...input };
  });
}
