import { affectsWholeHost } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';

const MAX_FAILURES_IN_A_ROW = 16;

/** Stops requests to a host that keeps failing or has answered 429, for the rest of a crawl. */
export class CircuitBreaker {
  /** By origin: the pause that it last asked for. */
  readonly pausesMs = new Map<string, number>();
  private readonly failures = new Map<string, { count: number; failure: FetchFailure }>();

  record({ origin }: URL, failure: FetchFailure | undefined): void {
    if (failure?.retryAfterMs) this.pausesMs.set(origin, failure.retryAfterMs);
    const count = this.failures.get(origin)?.count ?? 0;
    if (count >= MAX_FAILURES_IN_A_ROW) return;
    if (!failure || !affectsWholeHost(failure)) this.failures.delete(origin);
    else
      this.failures.set(origin, {
        failure,
        count: failure.code === 'throttled' ? Infinity : count + 1,
      });
  }

  /** The failure that stopped requests to this host, if they are stopped. */
  refusal({ origin }: URL): FetchFailure | undefined {
    const state = this.failures.get(origin);
    return state && state.count >= MAX_FAILURES_IN_A_ROW ? state.failure : undefined;
  }
}
