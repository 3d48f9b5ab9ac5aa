import { escapeControls, safe } from './text';

const ESC = '\u001b';
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const OWN_CODE = new RegExp(`(${ESC}\\[(?:0|${Object.values(CODES).join('|')})m)`);

export type Colour = keyof typeof CODES;
export type Paint = Record<Colour, (text: string) => string>;

function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return !['0', 'false'].includes(FORCE_COLOR);
  return stream.isTTY && TERM !== 'dumb';
}

function paintFor(stream: NodeJS.WriteStream): Paint {
  const painters = Object.entries(CODES).map(([colour, code]) => [
    colour,
    (text: string) => (wantsColour(stream) ? `${ESC}[${code}m${safe(text)}${ESC}[0m` : safe(text)),
  ]);
  return Object.fromEntries(painters) as Paint;
}

/** Colours for standard output. Each makes its text `safe` first, so they do not nest. */
export const paint = paintFor(process.stdout);
/** The same, for standard error. */
export const errorPaint = paintFor(process.stderr);

/** Applied to all output. It escapes every control character but line breaks and the colours above. */
export function printable(text: string, stream: NodeJS.WriteStream): string {
  if (!wantsColour(stream)) return escapeControls(text);
  return text
    .split(OWN_CODE)
    .map((part, index) => (index % 2 === 0 ? escapeControls(part) : part))
    .join('');
}
