import { isJsonObject, withoutNull } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { messageOf, UsageError } from '../exit';
import { safe } from '../terminal';

const PAIR = /^([^\s=]+)=(.*)$/s;

export function looksLikeArguments(word: string): boolean {
  return PAIR.test(word) || word.trimStart().startsWith('{');
}

/**
 * A tool's arguments from `name=value` words, typed by its schema, or from a JSON object. Bare words
 * fill the one required parameter, if the tool has just one.
 */
export function toolArguments(
  words: string[],
  inputSchema: JsonObject = {},
  what = 'tool',
): JsonObject {
  const properties = isJsonObject(inputSchema.properties) ? inputSchema.properties : {};
  const required = Array.isArray(inputSchema.required) ? inputSchema.required.map(String) : [];
  const takesOthers =
    Boolean(inputSchema.additionalProperties) || Object.keys(properties).length === 0;
  const values = new Map<string, unknown>();

  function set(name: string, text: string): void {
    if (!Object.hasOwn(properties, name) && !takesOthers) {
      throw new UsageError(`The ${what} has no parameter "${safe(name)}"`);
    }
    const [earlier, value] = [values.get(name), valueOf(name, text, properties[name])];
    values.set(name, Array.isArray(earlier) ? earlier.concat(value) : value);
  }

  for (const word of words.filter(looksLikeArguments)) {
    const [, name = '', text = ''] = PAIR.exec(word) ?? [];
    if (!word.trimStart().startsWith('{')) set(name, text);
    else for (const [key, value] of Object.entries(objectOf(word))) values.set(key, value);
  }
  const bare = words.filter((word) => !looksLikeArguments(word)).join(' ');
  const missing = required.filter((name) => !values.has(name));
  const [only] = missing;
  if (bare && only && missing.length === 1) set(only, bare);
  else if (bare) throw new UsageError(`Expected name=value or a JSON object, not "${safe(bare)}"`);
  else if (only) throw new UsageError(`The ${what} needs ${safe(missing.join(', '))}`);
  return Object.fromEntries(values);
}

function objectOf(json: string): JsonObject {
  try {
    return JSON.parse(json) as JsonObject;
  } catch (error) {
    throw new UsageError(`The arguments are not valid JSON: ${safe(messageOf(error))}`);
  }
}

function typesOf(schema: unknown): unknown[] {
  if (!isJsonObject(schema)) return [];
  const branches = [schema.anyOf, schema.oneOf].flat();
  return [schema.type ?? [], branches.flatMap(typesOf)].flat();
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function valueOf(name: string, text: string, schema: unknown): unknown {
  const { enum: choices, items } = withoutNull(schema);
  if (Array.isArray(choices)) {
    const like = choices.filter((choice) => String(choice).toLowerCase() === text.toLowerCase());
    if (like.length === 1) return like[0];
  }
  const types = typesOf(schema);
  if (types.includes('string')) return text;
  const value = jsonOrText(text);
  if (types.includes('array') && !Array.isArray(value)) {
    return isJsonObject(value)
      ? [value]
      : text.split(',').map((item) => valueOf(name, item.trim(), items));
  }
  if (/^-?\d+$/.test(text) && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new UsageError(`${safe(name)} has too many digits to be sent exactly`);
  }
  if (types.length > 0 && typeof value === 'string') {
    throw new UsageError(`${safe(name)} takes ${safe(types.join(' or '))}, not "${safe(text)}"`);
  }
  return value;
}
