import { MINUTE_MS } from '@waypost/model';

/** A caller's failures are forgotten this long after its last one, so that routing tries the service again. */
export const CALL_FAILURES_KEPT_MS = MINUTE_MS;
/** Of one interface: the callers whose failures are kept. */
export const MAX_FAILING_CALLERS = 64;
const FAILURES_TO_DEMOTE = 3;

/** One caller's failed calls to one interface, since the last good call by anyone. */
export interface CallFailures {
  signedIn: boolean;
  failures: number;
  /** Of `failures`, those that no request could cause: no connection, or a 503. */
  unavailable: number;
}

/**
 * Whether routing puts an interface behind its fallbacks for one caller. Arguments can cause a 500,
 * a timeout or a crash, so one caller's failures count for that caller alone. They count for all
 * when a second caller has them too. Only those signed in count as a second, since anyone can also
 * call without a token, or from another address.
 */
export function isFailingFor(
  callerKey: string,
  byCaller: ReadonlyMap<string, CallFailures>,
): boolean {
  const all = [...byCaller.values()];
  const signedIn = all.filter((each) => each.signedIn);
  const isEnough = (counts: number[]): boolean =>
    counts.reduce((sum, count) => sum + count, 0) >= FAILURES_TO_DEMOTE;
  return (
    isEnough([byCaller.get(callerKey)?.failures ?? 0]) ||
    isEnough(all.map(({ unavailable }) => unavailable)) ||
    (signedIn.length > 1 && isEnough(signedIn.map(({ failures }) => failures)))
  );
}
