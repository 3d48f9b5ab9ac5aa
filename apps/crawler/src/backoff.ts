import { DAY_MS } from '@waypost/model';

export interface Backoff {
  firstMs: number;
  longestMs: number;
}

/**
 * Doubles with each earlier failure up to a ceiling, so nothing is ever given up for good.
 * Jitter keeps those that failed together from returning together.
 */
export function retryDelayMs(
  { firstMs, longestMs }: Backoff,
  failures: number,
  askedMs = 0,
  random = Math.random(),
): number {
  const jitteredMs = Math.min(firstMs * 2 ** failures, longestMs) * (1 + random / 4);
  return Math.max(jitteredMs, Math.min(askedMs, DAY_MS));
}

/** Up to a tenth early, so that sources added together do not stay due together. */
export function withJitter(everyMs: number, random = Math.random()): number {
  return everyMs * (1 - random / 10);
}
