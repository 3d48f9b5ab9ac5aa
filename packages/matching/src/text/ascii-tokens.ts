const NOT_ASCII = /[^ -~\s]/;
const NEXT_NOT_ASCII = /[^ -~\s][^ ]*/g;

function isUpper(code: number): boolean {
  return code >= 65 && code <= 90;
}

function isLower(code: number): boolean {
  return code >= 97 && code <= 122;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** The start and end of the next stretch between spaces that is not all ASCII. Without one, both are the text's end. */
export function nextNonAscii(text: string, from: number): [start: number, end: number] {
  NEXT_NOT_ASCII.lastIndex = from;
  const found = NEXT_NOT_ASCII.exec(text);
  if (!found) return [text.length, text.length];
  return [text.lastIndexOf(' ', found.index) + 1, NEXT_NOT_ASCII.lastIndex];
}

/**
 * Where the token at `start` ends, or `start` if none begins there. A token is a number, or capitals
 * and then small letters. `HTTPStatus` is two tokens, and `PDFs` is one.
 */
export function tokenEnd(text: string, start: number): number {
  const { length } = text;
  let end = start;
  while (end < length && isUpper(text.charCodeAt(end))) end++;
  const capitalsEnd = end;
  while (end < length && isLower(text.charCodeAt(end))) end++;
  if (end > start) return capitalsEnd - start > 1 && end - capitalsEnd > 1 ? capitalsEnd - 1 : end;
  while (end < length && isDigit(text.charCodeAt(end))) end++;
  return end;
}
