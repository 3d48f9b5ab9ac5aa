import { durationSchema, headersSchema, httpUrlSchema, requirementsSchema } from '@waypost/model';
import type { Requirements } from '@waypost/model';
import { InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';

const REQUIREMENT_KEYS = Object.keys(requirementsSchema.shape);
const PAIR = /^\w[\w.-]*=/;
const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

export function jsonOption(): Option {
  return new Option('--json', 'print JSON, for scripts');
}

/** `--require K=V…`, which gives `options.require: Requirements | undefined`. */
export function requireOption(): Option {
  return new Option(
    '-r, --require <key=value>',
    `what an interface must offer: one or more pairs, with commas between a key's values. The keys: ${REQUIREMENT_KEYS.join(', ').replace('metadata', 'metadata.NAME')}`,
  ).argParser(addRequirement);
}

/** `--header K:V`, repeatable, which gives `options.header: Record<string, string> | undefined`. */
export function headerOption(description: string): Option {
  return new Option('-H, --header <name:value>', `${description} (repeatable)`).argParser(
    addHeader,
  );
}

/**
 * Repeats `--require` before each further pair. An option of commander's that takes several values
 * would also swallow the text that follows them.
 */
export function spreadRequirements(args: string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const spread: string[] = [];
  for (const [index, word] of args.slice(0, end).entries()) {
    const followsPair = ['--require', '-r'].includes(spread.at(-2) ?? '');
    if (followsPair && (PAIR.test(word) || isLoneKey(word, args[index + 1])))
      spread.push('--require');
    spread.push(word);
  }
  return [...spread, ...args.slice(end)];
}

/** A key such as `streaming` stands alone, unless it is the first word of an unquoted need. */
function isLoneKey(word: string, next: string | undefined): boolean {
  const isKey = (text: string): boolean => requirementsSchema.safeParse({ [text]: true }).success;
  if (!isKey(word)) return false;
  return next === undefined || !/^\p{L}+$/u.test(next) || isKey(next);
}

export function addRequirement(pair: string, previous: Requirements = {}): Requirements {
  const [typedKey, value = 'true'] = splitOnce(pair, '=');
  if (/^metadata\./i.test(typedKey)) {
    const name = typedKey.slice('metadata.'.length);
    return { ...previous, metadata: { ...previous.metadata, [name]: scalarOf(value) } };
  }
  const plainKey = typedKey.replaceAll(/[-_]/g, '').toLowerCase();
  const key = REQUIREMENT_KEYS.find((known) => known.toLowerCase() === plainKey);
  if (!key) throw new InvalidArgumentError(`The keys are ${REQUIREMENT_KEYS.join(', ')}.`);
  if (key === 'metadata') throw new InvalidArgumentError('Write metadata.NAME=VALUE.');

  const earlier: unknown = previous[key as keyof Requirements];
  const values = [earlier ?? [], value.split(',').map((item) => item.trim())].flat();
  const readings = pair.includes('=') ? [values.length > 1 ? values : value, value] : [];
  const results = [...readings, BOOLEANS.get(value.toLowerCase()) ?? value].map((reading) => ({
    ...previous,
    [key]: reading,
  }));
  const fitting = results.find((result) => requirementsSchema.safeParse(result).success);
  if (fitting) return fitting;
  throw new InvalidArgumentError(`Write ${key}=${expectedValues(key)}.`);
}

function expectedValues(key: string): string {
  const schema = requirementsSchema.shape[key as keyof Requirements].unwrap();
  if (schema.type === 'boolean') return 'true|false';
  const item = schema.type === 'union' ? schema.options[0] : schema;
  return item.type === 'enum' ? item.options.join('|') : 'VALUE';
}

function scalarOf(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

function addHeader(line: string, previous: Record<string, string> = {}): Record<string, string> {
  const [name, value] = splitOnce(line, ':');
  const header = { [name]: value ?? '' };
  if (value === undefined || !headersSchema.safeParse(header).success) {
    throw new InvalidArgumentError('Write a header as "Name: value".');
  }
  return { ...previous, ...header };
}

function splitOnce(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  if (at < 0) return [text.trim(), undefined];
  return [text.slice(0, at).trim(), text.slice(at + separator.length).trim()];
}

/** A parser for an option that takes a whole number. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

export function parserFor(schema: z.ZodType): (text: string) => string {
  return (text) => {
    const { error } = schema.safeParse(text);
    if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`);
    return text;
  };
}

/** A parser for an option that takes a duration, which it leaves as text for `durationMs`. */
export const duration = parserFor(durationSchema);
export const httpUrl = parserFor(httpUrlSchema);

/** A parser for an option that takes a list, repeated or with commas. */
export function list(text: string, previous: string[] = []): string[] {
  return [...previous, ...text.split(',').map((item) => item.trim())].filter(Boolean);
}
