import { isJsonObject } from '@waypost/model';
import type { Outline } from './json-outline';

const DECIDING_NAMES = {
  message: new Set(['jsonrpc', 'id', 'method', 'params', 'result', 'error']),
  params: new Set(['name']),
  result: new Set(['tools']),
};

/**
 * Why two parsers might disagree on what these messages are. Some keep the first of a repeated name
 * and some the last; Go's ignores case; C's end a name at a NUL.
 */
export function ambiguityOf({ messages, repeatsName }: Outline): string | undefined {
  if (repeatsName) return 'An object repeats a member name';
  const isAmbiguous = messages.some(
    (message) =>
      hasLookalike(message, DECIDING_NAMES.message) ||
      hasLookalike(message.params, DECIDING_NAMES.params) ||
      hasLookalike(message.result, DECIDING_NAMES.result),
  );
  return isAmbiguous
    ? 'A member name differs from a standard one only in its case or punctuation'
    : undefined;
}

/** Its ASCII letters and digits, once case and Unicode's compatible forms are set aside. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/\0.*|[^a-z\d]/gs, '');
}

function hasLookalike(object: unknown, names: Set<string>): boolean {
  if (!isJsonObject(object)) return false;
  return Object.keys(object).some(
    (name) => !/^[a-z]+$/.test(name) && name !== '_meta' && names.has(lettersOf(name)),
  );
}
