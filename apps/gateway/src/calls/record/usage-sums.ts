import { HOUR_MS } from '@waypost/model';
import type { UsageCounts } from '@waypost/model';
import { durationBucket } from '@waypost/store';
import type { UsageSum } from '@waypost/store';
import { hasDuration } from './call';
import type { CallOutcome, EndedCall } from './call';

/**
 * Past `detailed` sums, as when the store has long been away, a call that would need another is
 * counted under `OTHERS`, which takes one for each service and hour. Past `all` it is not counted.
 */
const MAX_SUMS = { detailed: 50_000, all: 100_000 };
const OTHERS = { name: '(others)', teams: [] };

const COUNTED_AS: Record<CallOutcome, (keyof UsageCounts)[]> = {
  ok: ['calls'],
  error: ['calls', 'errors'],
  failed: ['calls', 'errors', 'failures'],
  unreachable: ['calls', 'errors', 'failures'],
  cancelled: ['calls', 'cancelled'],
  refused: ['refused'],
};

type Subject = Pick<UsageSum, 'caller' | 'capability'>;

/** Calls that are not saved yet, summed by service, hour, caller and capability. */
export class UsageSums {
  private readonly sums = new Map<string, UsageSum>();

  constructor(private readonly most = MAX_SUMS) {}

  get size(): number {
    return this.sums.size;
  }

  /** False when there is no room for it. */
  add(call: EndedCall, now: number): boolean {
    const hour = now - (now % HOUR_MS);
    const sum =
      this.sumFor(call, hour, call, this.most.detailed) ??
      this.sumFor(call, hour, { caller: OTHERS }, this.most.all);
    if (!sum) return false;
    for (const count of COUNTED_AS[call.outcome]) sum[count]++;
    if (hasDuration(call.outcome)) {
      const bucket = durationBucket(call.ms);
      sum.durations[bucket] = (sum.durations[bucket] ?? 0) + 1;
    }
    return true;
  }

  /** Removes the oldest sums, and gives them. */
  take(most: number): UsageSum[] {
    const taken: UsageSum[] = [];
    for (const [key, sum] of this.sums) {
      if (taken.length === most) break;
      this.sums.delete(key);
      taken.push(sum);
    }
    return taken;
  }

  private sumFor(
    { service: { id: serviceId, owner } }: EndedCall,
    hour: number,
    { caller: { id, name, teams }, capability }: Subject,
    most: number,
  ): UsageSum | undefined {
    const key = JSON.stringify([serviceId, owner, hour, id, name, teams, capability]);
    let sum = this.sums.get(key);
    if (!sum && this.sums.size < most) {
      const counts = { calls: 0, errors: 0, failures: 0, cancelled: 0, refused: 0, durations: [] };
      sum = { serviceId, owner, hour, caller: { id, name, teams }, capability, ...counts };
      this.sums.set(key, sum);
    }
    return sum;
  }
}
