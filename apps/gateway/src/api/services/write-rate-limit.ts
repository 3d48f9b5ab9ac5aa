import { MINUTE_MS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { tryLater } from '../../platform/http/http-error';

const WRITES_PER_MINUTE = 120;

/**
 * Bounds the revisions, changes and reads that a team can cause through one service. Each gateway
 * counts by itself, and starts again each minute.
 */
export class WriteRateLimit {
  private counts = new Map<string, number>();
  private endsAt = 0;

  constructor(private readonly subject = 'service') {}

  count(caller: Caller, serviceId: string): void {
    if (caller.role === 'admin') return;
    const now = Date.now();
    if (now >= this.endsAt) [this.counts, this.endsAt] = [new Map(), now + MINUTE_MS];
    // With the teams in the key, no team uses up another's allowance.
    const key = JSON.stringify([serviceId, caller.teams]);
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    if (count <= WRITES_PER_MINUTE) return;
    const message = `The limit is ${WRITES_PER_MINUTE} such writes to one ${this.subject} in a minute; try again after Retry-After`;
    throw tryLater(429, 'rate-limited', message, this.endsAt - now);
  }
}
