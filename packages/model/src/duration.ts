import { z } from 'zod';

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNIT_MS: Record<string, number> = {
  ms: 1,
  s: SECOND_MS,
  m: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
};
const DURATION = /^([1-9][0-9]{0,5})(ms|s|m|h|d)$/;
const HINT = 'Expected a duration such as 500ms, 10s, 5m, 1h or 7d';

export const durationSchema = z.string(HINT).regex(DURATION, HINT);

export function durationMs(duration: string): number {
  const [, amount, unit = ''] = DURATION.exec(duration) ?? [];
  const unitMs = UNIT_MS[unit];
  if (unitMs === undefined) throw new RangeError(`${HINT}, not "${duration}"`);
  return Number(amount) * unitMs;
}
