const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;

/**
 * Measures JSON text before it is parsed, since parsing megabytes of "[" would take gigabytes.
 * `widest` is the most objects that one list or object contains. It stops once the depth passes `maxDepth`.
 */
export function scanJson(
  text: string,
  maxDepth: number,
): { tooDeep: boolean; members: number; values: number; widest: number } {
  let depth = 0;
  let members = 0;
  let values = 1;
  let widest = 0;
  const objectsAt: number[] = [];
  for (let at = 0; at < text.length && depth <= maxDepth; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === COLON) members++;
    else if (code === COMMA) values++;
    else if (code === 0x5b || code === 0x7b) {
      if (code === 0x7b && depth > 0)
        widest = Math.max(widest, (objectsAt[depth] = (objectsAt[depth] ?? 0) + 1));
      depth++;
      if (depth > 0) objectsAt[depth] = 0;
      values++;
    } else if (code === 0x5d || code === 0x7d) depth--;
  }
  return { tooDeep: depth > maxDepth, members, values, widest };
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text.charCodeAt(at - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}
