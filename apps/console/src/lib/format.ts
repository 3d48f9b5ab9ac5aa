import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@waypost/model';

const whole = new Intl.NumberFormat('en');
const rough = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const UNITS = [
  ['d', DAY_MS],
  ['h', HOUR_MS],
  ['min', MINUTE_MS],
  ['s', SECOND_MS],
] as const;

export function formatCount(count: number): string {
  return whole.format(count);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatDuration(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, size]) => ms >= size) ?? ['ms', 1];
  return `${rough.format(Math.round((ms / unitMs) * 10) / 10)} ${unit}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${rough.format(bytes / 1e3)} kB` : `${rough.format(bytes / 1e6)} MB`;
}

/** Takes the distance from now, which is negative for the past. */
export function formatRelative(offsetMs: number): string {
  const distanceMs = Math.abs(offsetMs);
  if (Number.isNaN(distanceMs)) return 'at an unknown time';
  if (distanceMs < 5 * SECOND_MS) return offsetMs > SECOND_MS ? 'in a moment' : 'just now';
  const [unit, unitMs] = UNITS.find(([, size]) => distanceMs >= size) ?? ['s', SECOND_MS];
  const distance = `${Math.round(distanceMs / unitMs)} ${unit}`;
  return offsetMs < 0 ? `${distance} ago` : `in ${distance}`;
}

export function formatMoment(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** An address without `https://` and a final slash. */
export function shortUrl(url: string): string {
  return url.replace(/^https:\/\//, '').replace(/\/$/, '');
}

/** An identifier without its scheme, and without the domain when that is our own. */
export function shortIdentifier(identifier: string, ownDomain: string): string {
  const own = `urn:air:${ownDomain}:`;
  if (identifier.startsWith(own)) return identifier.slice(own.length);
  return shortUrl(identifier.replace(/^urn:air:/, ''));
}

/** Turns a code such as `needs-auth` into words. */
export function sentenceCase(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');
}

/** The items of a list that is typed with commas. */
export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}
