import { isHostTrouble } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';

const MAX_FAILURES_IN_A_ROW = 16;

/** Spares a host that is down or has asked for a pause, and spares the crawl its timeouts. */
export class HostWatch {
  /** By origin: the pause that it last asked for. */
  readonly pausesMs = new Map<string, number>();
  private readonly troubles = new Map<string, { count: number; miss: FetchFailure }>();

  note({ origin }: URL, miss: FetchFailure | undefined): void {
    if (miss?.retryAfterMs) this.pausesMs.set(origin, miss.retryAfterMs);
    const count = this.troubles.get(origin)?.count ?? 0;
    if (count >= MAX_FAILURES_IN_A_ROW) return;
    if (!miss || !isHostTrouble(miss)) this.troubles.delete(origin);
    else
      this.troubles.set(origin, { miss, count: miss.code === 'throttled' ? Infinity : count + 1 });
  }

  /** Why the rest of the crawl leaves this host alone. */
  refusal({ origin }: URL): FetchFailure | undefined {
    const trouble = this.troubles.get(origin);
    return trouble && trouble.count >= MAX_FAILURES_IN_A_ROW ? trouble.miss : undefined;
  }
}
