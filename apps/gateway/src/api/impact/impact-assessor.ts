import { Inject, Injectable } from '@nestjs/common';
import type { Caller, Impact } from '@waypost/model';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { CallerQueues } from '../../platform/http/caller-queues';
import { BreakageFinder } from './breakage-finder';
import { NeedTracer } from './need-tracer';
import type { Changes } from './service-change';

/** Each may read many services, and route a thousand needs twice. */
const PER_CALLER = { running: 2, waiting: 64 };

/** Says whom some changes would hurt, in what the reader may know. */
@Injectable()
export class ImpactAssessor {
  private readonly queues = new CallerQueues(PER_CALLER);

  constructor(
    @Inject(BreakageFinder) private readonly breakages: BreakageFinder,
    @Inject(NeedTracer) private readonly needs: NeedTracer,
  ) {}

  async inTurn<T>(caller: Caller, work: () => Promise<T>): Promise<T> {
    const leave = await this.queues.enter(callerKeyOf(caller));
    return work().finally(leave);
  }

  async assess(reader: Caller, changes: Changes): Promise<Impact> {
    const broken = await this.breakages.find(reader, changes);
    const moved = await this.needs.trace(reader, changes);
    return {
      ...broken,
      ...moved,
      unchecked: [...changes.unchecked, ...broken.unchecked, ...moved.unchecked],
    };
  }
}
