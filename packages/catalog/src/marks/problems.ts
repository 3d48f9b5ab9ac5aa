import { jsonPointer } from '@waypost/model';
import type { Problem } from '@waypost/model';

export const MARK_PREFIX = 'waypost.dev/';
const LONGEST_QUOTE = 80;

/** `finding` completes a sentence that starts with the mark's name. */
export function markProblem(
  severity: Problem['severity'],
  code: string,
  mark: string,
  finding: string,
): Problem {
  const key = MARK_PREFIX + printable(mark);
  return { severity, code, path: jsonPointer([key]), message: `${key} ${finding}` };
}

export function quoted(value: string): string {
  return `"${printable(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
}

function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}
