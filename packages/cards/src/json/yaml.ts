import { isLargerThan } from '@waypost/model';
import { CORE_SCHEMA, load, mergeTag, YAMLException } from 'js-yaml';
import { shorten, storableText } from './objects';
import { BYTES_PER_VALUE, DEFAULT_LIMITS, parseJson } from './parse';
import type { DocumentLimits, Parsed } from './parse';
import { unreadable } from './unreadable';
import type { Unreadable } from './unreadable';

/** YAML costs several times what JSON does to parse, on the thread that asked. */
const MAX_YAML_CHARACTERS = 4 * 1024 * 1024;
/** The cost is in values more than in characters, and nearly every value follows one of these marks. */
const VALUE_MARK = /[,[{]|[-?:]\s/g;
const MAX_VALUE_MARKS = 250_000;
const MAX_VALUES = DEFAULT_LIMITS.documentBytes / BYTES_PER_VALUE;
/** How much larger than its text a document may be once its aliases are written out. */
const EXPANSION = { times: 10, least: 64 * 1024 };
const MAX_REASON = 200;
const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** Parses YAML into JSON that is within all of JSON's limits, or names the cause. It never throws. */
export function parseYaml(text: string, limits: DocumentLimits = {}): Parsed | Unreadable {
  const { documentDepth = DEFAULT_LIMITS.documentDepth } = limits;
  if (text.length > MAX_YAML_CHARACTERS) {
    const message = `The YAML has ${text.length} characters, and ${MAX_YAML_CHARACTERS} are read. Serve it as JSON.`;
    return unreadable({ cause: 'too-large', message });
  }
  if (hasTooManyMarks(text)) {
    const message = `The YAML has more than ${MAX_VALUE_MARKS} keys, items and commas. Serve it as JSON.`;
    return unreadable({ cause: 'too-large', message });
  }
  let value: unknown;
  try {
    value = load(text, { schema: SCHEMA, json: true, maxDepth: documentDepth });
  } catch (error) {
    const { reason, mark } =
      error instanceof YAMLException ? error : { reason: String(error), mark: undefined };
    const line = mark && mark.line + 1;
    const message = `Invalid YAML${line ? ` at line ${line}` : ''}: ${storableText(shorten(reason, MAX_REASON))}.`;
    return unreadable({ cause: 'invalid-document', message, line });
  }
  const room = Math.max(EXPANSION.least, EXPANSION.times * text.length);
  const json = jsonWithin(value, Math.min(room, DEFAULT_LIMITS.documentBytes));
  if (json !== undefined) return parseJson(Buffer.from(json), limits);
  const message = `The YAML's aliases are circular, or make it more than ${EXPANSION.times} times as large. Use $ref in their place.`;
  return unreadable({ cause: 'too-large', message });
}

function hasTooManyMarks(text: string): boolean {
  const mark = new RegExp(VALUE_MARK);
  let marks = 0;
  while (marks <= MAX_VALUE_MARKS && mark.test(text)) marks++;
  return marks > MAX_VALUE_MARKS;
}

function jsonWithin(value: unknown, maxBytes: number): string | undefined {
  try {
    return holdsMoreThan(value, Math.min(maxBytes, MAX_VALUES)) || isLargerThan(value, maxBytes)
      ? undefined
      : JSON.stringify(value ?? null);
  } catch {
    // A chain of aliases can be deeper than the stack.
    return undefined;
  }
}

/** Counts a list's items as it meets them, since a list that contains itself never runs out. */
function holdsMoreThan(value: unknown, maxValues: number): boolean {
  let values = 0;
  for (const pending = [value]; pending.length > 0 && values <= maxValues;) {
    const next = pending.pop();
    if (typeof next !== 'object' || next === null) continue;
    for (const item of Object.values(next)) {
      values++;
      if (typeof item === 'object') pending.push(item);
    }
  }
  return values > maxValues;
}
