import { MINUTE_MS } from '@waypost/model';
import type { Failure } from '@waypost/runtime';

export const HUNG_SECONDS = 20;
/** Then the thread is ended, and the index is built again. */
export const ABANDON_SECONDS = 60;
export const LOSSES_KEPT = 3;
const LOSSES_WITHIN_MS = 10 * MINUTE_MS;
/** An index that has run this long since its last loss counts as healthy again. */
const STABLE_MS = 2 * MINUTE_MS;

export interface IndexState {
  serving: boolean;
  /** For how long its thread has not answered. */
  silentSeconds: number;
  /** How long ago each of its last threads was lost, the latest first. */
  lostMsAgo: number[];
}

export function indexFailure({
  serving,
  silentSeconds,
  lostMsAgo,
}: IndexState): Failure | undefined {
  if (silentSeconds >= HUNG_SECONDS) {
    const message = `The index thread has not answered for ${HUNG_SECONDS} s, so nothing is routed. Restart the matcher.`;
    return { message, restartCures: true };
  }
  const [latest] = lostMsAgo;
  if (latest === undefined || (serving && latest > STABLE_MS)) return undefined;
  if (lostMsAgo.filter((ago) => ago - latest < LOSSES_WITHIN_MS).length >= LOSSES_KEPT) {
    const message =
      'The index thread keeps stopping. The log has the cause; restart the matcher, with more memory if it ran out.';
    return { message, restartCures: true };
  }
  const message =
    'The index thread stopped. Nothing is routed here until the index is built again.';
  return serving ? undefined : { message, restartCures: false };
}
