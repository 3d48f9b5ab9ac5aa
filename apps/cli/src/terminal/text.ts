import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@waypost/model';
import stringWidth from 'string-width';

/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const UNITS = [
  ['d', DAY_MS],
  ['h', HOUR_MS],
  ['m', MINUTE_MS],
  ['s', SECOND_MS],
] as const;

/** Escapes control characters as JSON does, so that a terminal does not act on them. Line breaks stay. */
export function escapeControls(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replaceAll(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Someone else's text as one harmless line. */
export function safe(text: string): string {
  return escapeControls(text.replaceAll(/[\t\n\r]+/g, ' '));
}

/** Someone else's text as one harmless line of at most `width` columns. */
export function truncate(text: string, width: number): string {
  const line = safe(text.slice(0, width * 8));
  if (text.length <= width * 8 && stringWidth(line) <= width) return line;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (stringWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

export function indent(text: string, spaces = 2): string {
  return text.replaceAll(/^(?=.)/gm, ' '.repeat(spaces));
}

/** `count(1200, 'service')` gives "1,200 services". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

/** "5m ago" or "in 2h". */
export function relativeTime(time: string, now = Date.now()): string {
  const aheadMs = Date.parse(time) - now;
  const unit = UNITS.find(([, unitMs]) => Math.abs(aheadMs) >= unitMs);
  if (!unit) return 'now';
  const span = `${Math.round(Math.abs(aheadMs) / unit[1])}${unit[0]}`;
  return aheadMs > 0 ? `in ${span}` : `${span} ago`;
}
