import type { NewAuditEvent } from '@waypost/store';

/** Of one action in one period. */
const MOST_EACH = 20;
const MOST_ANONYMOUS = 100;
const MOST_SIGNED_IN = 2000;

interface Tally {
  first: NewAuditEvent;
  recorded: number;
  omitted: number;
}

/** Bounds the events that callers can cause without writing anything. The rest become one event with a count. */
export class EventQuota {
  private tallies = new Map<string, Tally>();
  private recorded = { anonymous: 0, signedIn: 0 };
  private endsAt = 0;

  constructor(private readonly periodMs: number) {}

  take(event: NewAuditEvent, callerKey: string): boolean {
    if (this.tallies.size === 0) this.endsAt = performance.now() + this.periodMs;
    const { actor, action } = event;
    const isAnonymous = typeof actor === 'string' || actor.role === 'anonymous';
    const [group, most] = isAnonymous
      ? (['anonymous', MOST_ANONYMOUS] as const)
      : (['signedIn', MOST_SIGNED_IN] as const);
    const isFull = this.recorded[group] >= most;
    const own = `${action} ${callerKey}`;
    // Further callers are counted together, so that the tallies are bounded too.
    const isPooled = isFull && !this.tallies.has(own);
    const key = isPooled ? `${action}:${group}` : own;
    const first = isPooled
      ? { ...event, actor: isAnonymous ? 'anonymous' : 'several callers' }
      : event;
    const tally = this.tallies.get(key) ?? { first, recorded: 0, omitted: 0 };
    this.tallies.set(key, tally);

    if (isFull || tally.recorded >= MOST_EACH) {
      tally.omitted++;
      return false;
    }
    tally.recorded++;
    this.recorded[group]++;
    return true;
  }

  endIfDue(): NewAuditEvent[] {
    return performance.now() >= this.endsAt ? this.end() : [];
  }

  /** Starts a new period, and gives an event for each caller who passed the quota in the last. */
  end(): NewAuditEvent[] {
    const tallies = [...this.tallies.values()];
    this.tallies = new Map();
    this.recorded = { anonymous: 0, signedIn: 0 };
    return tallies
      .filter(({ omitted }) => omitted > 0)
      .map(({ first: { actor, action }, omitted }) => ({
        actor,
        action,
        subject: 'several',
        details: { omitted },
      }));
  }
}
