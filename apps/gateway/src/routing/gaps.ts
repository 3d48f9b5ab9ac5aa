import { Inject, Injectable } from '@nestjs/common';
import { needDigest } from '@waypost/matching';
import { isSameCaller, MAX_GROUPED_NEEDS } from '@waypost/model';
import type { Caller, Gap, GapList } from '@waypost/model';
import { callerKeyOf } from '../platform/auth/caller-key';
import { CallerQueues } from '../platform/http/caller-queues';
import { DecisionRecorder } from './decision-recorder';
import { Routing } from './routing';

const EXAMPLES = 5;
/** Each report routes hundreds of needs again. */
const PER_CALLER = { running: 1, waiting: 8 };
const IN_ALL = { running: 2, waiting: 64 };

interface Tally {
  need: string;
  count: number;
  /** A spelling that the caller may read. */
  shown?: string;
}

/** Reports the demand that the catalog does not meet. */
@Injectable()
export class Gaps {
  private readonly ofCaller = new CallerQueues(PER_CALLER);
  private readonly ofAll = new CallerQueues(IN_ALL);

  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(DecisionRecorder) private readonly recorder: DecisionRecorder,
  ) {}

  list(caller: Caller, limit: number): Promise<GapList> {
    return this.ofCaller.enter(callerKeyOf(caller)).then((leaveOwn) =>
      this.ofAll
        .enter('')
        .then((leave) => this.report(caller, limit).finally(leave))
        .finally(leaveOwn),
    );
  }

  private async report(caller: Caller, limit: number): Promise<GapList> {
    const tallies = new Map<string, Tally>();
    let truncated = false;
    for await (const { needs, isCutShort } of this.recorder.unmetNeeds()) {
      truncated ||= isCutShort;
      for (const { need, callerId } of needs) {
        const key = needDigest(need);
        const tally = tallies.get(key) ?? { need, count: 0 };
        tallies.set(key, tally);
        tally.count++;
        if (caller.role === 'admin' || isSameCaller(caller, { id: callerId })) tally.shown ??= need;
      }
    }

    // The sort is stable, so the newest come first among equals.
    const asked = [...tallies.values()].sort(largestFirst).slice(0, MAX_GROUPED_NEEDS);
    const { groups, examined } = await this.routing.groupNeeds(
      asked.map(({ need }) => need),
      caller,
    );
    const gaps = groups.map(({ members, nearest }): Gap => {
      const own = members.flatMap((at) => asked[at] ?? []);
      return {
        count: own.reduce((sum, { count }) => sum + count, 0),
        examples: own.flatMap(({ shown }) => shown ?? []).slice(0, EXAMPLES),
        nearest,
      };
    });
    return {
      items: gaps.sort(largestFirst).slice(0, limit),
      total: gaps.length,
      truncated: truncated || examined < tallies.size,
    };
  }
}

function largestFirst(a: { count: number }, b: { count: number }): number {
  return b.count - a.count;
}
