import { quote } from '../json/findings';
import type { Field } from './field';

const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:\d\d)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const TIME =
  /(?:T|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;

type Day = [year: number, month: number, day: number];

/** A time in RFC 3339 form, from any spelling that has only one meaning. No zone means UTC. */
export function readDate(field: Field): string | undefined {
  const text = field.text();
  if (text === undefined) return undefined;
  const date = text.length < 64 ? parseDate(text) : undefined;
  if (date && RFC_3339.test(text)) return text;
  const outcome = date ? `was read as ${date}` : 'is no date, or could be two, and was left out';
  field.warn('date-format', `${quote(text)} ${outcome}. Write it like 2026-03-31T12:00:00Z.`);
  return date;
}

function parseDate(text: string): string | undefined {
  if (/^\d{10}(?:\d{3})?$/.test(text)) return iso(Number(text.padEnd(13, '0')));
  const spelled = text.replace(/^(\d{8})T(\d\d)(\d\d)(\d\d)/, '$1T$2:$3:$4');
  const time = TIME.exec(spelled);
  const day = parseDay(time ? spelled.slice(0, time.index) : spelled);
  if (!day) return undefined;
  const midnight = new Date(Date.UTC(day[0], day[1] - 1, day[2]));
  if (day[0] < 1000 || midnight.getUTCMonth() !== day[1] - 1) return undefined;
  const sinceMidnightMs = time ? timeMs(time) : 0;
  return sinceMidnightMs === undefined ? undefined : iso(midnight.getTime() + sinceMidnightMs);
}

function parseDay(text: string): Day | undefined {
  const yearFirst = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean).map(Number) as Day;

  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const year = numbers.find((number) => number > 999 && number < 10_000);
  const [first, second, ...more] = numbers.filter((number) => number !== year);
  if (year === undefined || first === undefined || more.length > 0) return undefined;
  if (second === undefined) {
    const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
    const month = MONTHS.findIndex((name) => words.some((word) => word.startsWith(name)));
    return month < 0 ? undefined : [year, month + 1, first];
  }
  // With dots the day always comes first; with slashes only a number above 12 tells.
  if (first > 12 || first === second || text.includes('.')) return [year, second, first];
  return second > 12 ? [year, first, second] : undefined;
}

function timeMs(time: RegExpExecArray): number | undefined {
  const [, hours, minutes, seconds = '0', fraction = '0', half, sign, zoneHours, zoneMinutes] =
    time;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const zone = Number(zoneHours ?? 0) * 60 + Number(zoneMinutes ?? 0);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (zone > 15 * 60 || Number(zoneMinutes) > 59) return undefined;
  const minute = hour * 60 + Number(minutes) + (sign === '-' ? zone : -zone);
  return minute * 60_000 + Math.round(Number(`${seconds}.${fraction}`) * 1000);
}

function iso(ms: number): string {
  return new Date(ms).toISOString().replace('.000Z', 'Z');
}
