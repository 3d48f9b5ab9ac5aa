import { DAY_MS, SECOND_MS } from '@waypost/model';

const LONGEST_STEP_MS = 2 * SECOND_MS;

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

/**
 * Shortens a wait, by a fifth or two seconds at most, so that it ends on a round time. Work then falls
 * due in batches, which share their queries.
 */
export function toRoundTime(waitMs: number, now = Date.now()): number {
  const stepMs = Math.min(LONGEST_STEP_MS, Math.ceil(waitMs / 5));
  return waitMs - ((now + waitMs) % stepMs || 0);
}
