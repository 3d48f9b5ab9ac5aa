import { printParseErrorCode, visit } from 'jsonc-parser/lib/esm/main.js';
import type { ParseError } from 'jsonc-parser/lib/esm/main.js';
import { scanJson } from './scan';
import type { Diagnosis } from './unreadable';

// The package's main file is UMD, whose own `require` a bundler cannot follow.

/** jsonc-parser recurses for each level. `limits.documentDepth` cannot be set higher than this. */
const MAX_DEPTH = 1000;
/** It keeps dozens of bytes for each blank or escape within one token, until the token ends. */
const MAX_TOKEN_PIECES = 200_000;

// oxlint-disable-next-line no-control-regex
const ESCAPE_OR_ERROR = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4}|(?:u[\da-fA-F]{0,3})?$)|([\\\0-\x1f])/g;

/** Names the place of the first syntax error in text that `JSON.parse` refused, and how to fix it. */
export function describeSyntaxError(text: string): Diagnosis {
  const at = errorOffset(text);
  if (at === undefined) {
    return {
      cause: 'invalid-json',
      message: 'Invalid JSON. Run it through a JSON validator to find the place.',
    };
  }
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  const place = `line ${line}, column ${at - lineStart + 1}`;
  return { cause: 'invalid-json', line, message: `Invalid JSON at ${place}: ${hint(text, at)}` };
}

/** Undefined when finding it would take too much stack or memory. */
function errorOffset(text: string): number | undefined {
  const start = text.slice(0, affordableLength(text));
  const error = scanJson(start, MAX_DEPTH).tooDeep ? undefined : firstError(start);
  const at = error && exactOffset(start, error);
  return at === start.length && start.length < text.length ? undefined : at;
}

/** The length of text up to the first string, or gap between strings, that has too many pieces. */
function affordableLength(text: string): number {
  let pieces = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') pieces = 0;
    else if (character === ' ' || character === '\t' || character === '\\') pieces++;
    if (pieces > MAX_TOKEN_PIECES) return at;
    if (character === '\\') at++;
  }
  return text.length;
}

function firstError(text: string): ParseError | undefined {
  let first: ParseError | undefined;
  const onError = (error: ParseError['error'], offset: number, length: number): never => {
    first = { error, offset, length };
    // Only a throw stops the parser. Its recovery could nest deeper than the brackets do.
    throw new SyntaxError(printParseErrorCode(error));
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (!first) throw error;
  }
  return first;
}

/** The parser names a whole token. This finds the character within it. */
function exactOffset(text: string, { error, offset, length }: ParseError): number {
  const end = offset + length;
  const token = text.slice(offset, end);
  switch (printParseErrorCode(error)) {
    case 'InvalidCharacter':
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
    case 'UnexpectedEndOfString':
      for (const match of token.matchAll(ESCAPE_OR_ERROR))
        if (match[1]) return offset + match.index;
      return end;
    case 'UnexpectedEndOfNumber':
      return end;
    case 'InvalidSymbol': {
      const isCutShort =
        end === text.length &&
        ['true', 'false', 'null', '-'].some((word) => word.startsWith(token));
      return isCutShort ? end : offset;
    }
    default:
      return offset;
  }
}

function hint(text: string, at: number): string {
  const rest = text.slice(at, at + 12);
  const previous = text.slice(0, at).trimEnd().at(-1);
  if (rest === '') return 'it ends too early. The file may be cut short.';
  if (/^[}\]]/.test(rest) && previous === ',') return 'remove the comma before this bracket.';
  if (/^(?:\/[/*]|#)/.test(rest)) return 'JSON has no comments. Remove this one.';
  if (/^['‘’“”]/.test(rest)) return 'use straight double quotes (").';
  if (/^(?:True|False|None|NaN|Infinity|undefined)/.test(rest)) {
    return 'the only bare words in JSON are true, false and null.';
  }
  if (rest.startsWith('\\'))
    return 'a backslash belongs in a string, and is itself written as \\\\.';
  if (/^[\n\r\t]/.test(rest)) return 'close the string, or write its line break or tab escaped.';
  if (/^["{[]/.test(rest) && /["}\]\w]/.test(previous ?? '')) {
    return 'a comma or colon is missing before this, or a second value follows the first.';
  }
  return `${JSON.stringify(rest.charAt(0))} is not expected here.`;
}
