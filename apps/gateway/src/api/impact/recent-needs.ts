import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { durationMs, needKey } from '@waypost/model';
import type { Caller, RehearsedRequest } from '@waypost/model';
import { ImpactRepository } from '@waypost/store';
import { StoreMirror } from '../../platform/store-mirror';
import { DecisionRecorder } from '../../routing/decision-recorder';
import { RECENT_MS } from './breakage-finder';

const MAX_ROUTED = 500;

/** One need, as callers with the same teams asked it. */
export interface RecentNeed {
  request: RehearsedRequest;
  count: number;
}

interface Tally extends RecentNeed {
  /** What it last went to. */
  serviceId?: string;
  audience: string;
}

/** Chooses which of the needs that callers really asked are routed again. */
@Injectable()
export class RecentNeeds {
  constructor(
    @Inject(ImpactRepository) private readonly impact: ImpactRepository,
    @Inject(DecisionRecorder) private readonly recorder: DecisionRecorder,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  /**
   * Those that went to the changed services come first, and then the most asked. Only an admin gets
   * the others, since a plan could guess at their words by which description takes them.
   */
  async choose(
    reader: Caller,
    changedIds: ReadonlySet<string>,
  ): Promise<{ chosen: RecentNeed[]; total: number }> {
    const tallies = (await this.tally()).filter(
      ({ serviceId = '' }) => reader.role === 'admin' || changedIds.has(serviceId),
    );
    const visible = await this.impact.visibleIds(reader, [
      ...new Set(tallies.flatMap(({ serviceId }) => serviceId ?? [])),
    ]);
    const known = tallies.filter(({ serviceId }) => !serviceId || visible.has(serviceId));
    const rank = ({ serviceId = '' }: Tally): number => (changedIds.has(serviceId) ? 0 : 1);
    const chosen = known
      .sort((a, b) => rank(a) - rank(b) || b.count - a.count)
      .slice(0, MAX_ROUTED)
      // The matcher makes a view of the catalog each time that the audience changes.
      .sort((a, b) => rank(a) - rank(b) || a.audience.localeCompare(b.audience));
    return { chosen, total: known.reduce((sum, { count }) => sum + count, 0) };
  }

  private async tally(): Promise<Tally[]> {
    await this.recorder.save().catch(() => {});
    const keptMs = durationMs(this.mirror.settings.retention.decisions);
    const tallies = new Map<string, Tally>();
    for await (const batch of this.impact.askedNeeds(Math.min(RECENT_MS, keptMs))) {
      for (const { request, caller, serviceId } of batch) {
        const { need, require, exclude } = request;
        const askedBy: Caller = { name: '', role: caller.role, teams: caller.teams.toSorted() };
        const audience = caller.role === 'admin' ? '' : JSON.stringify(askedBy.teams);
        const key = createHash('sha256')
          .update(JSON.stringify([needKey(need), require, exclude, audience]))
          .digest('base64');
        const tally = tallies.get(key) ?? {
          request: { need, require, exclude, limit: 1, per: 'service', askedBy },
          count: 0,
          serviceId,
          audience,
        };
        tallies.set(key, tally);
        tally.count++;
      }
    }
    return [...tallies.values()];
  }
}
