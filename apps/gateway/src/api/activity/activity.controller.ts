import { Controller, Inject } from '@nestjs/common';
import type { Session } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { feedCursor, readFeedCursor } from '@waypost/store';
import type { Store } from '@waypost/store';
import { oidcWarnings } from '../../platform/auth/oidc-claims';
import { Backends } from '../../platform/backends';
import { Directory } from '../../platform/directory';
import { Refusal } from '../../platform/http/refusal';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { heldRemovalWarnings, readAttention } from './attention';
import { processProblems } from './process-problems';
import { readSeries, WINDOWS } from './series';

@Controller()
export class ActivityController {
  private readonly store: Store;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
  ) {
    this.store = backends.store;
  }

  @Handles('getSession', { fromMemory: true })
  session({ caller }: Input<'getSession'>): Session {
    const { name, domain, publicUrl } = this.directory.settings.host;
    const host = { name, domain, publicUrl };
    return { name: caller.name, role: caller.role, teams: caller.teams, host, version: VERSION };
  }

  @Handles('getStatus')
  async status({ caller }: Input<'getStatus'>): Output<'getStatus'> {
    // In this order, so that the count is complete whenever nothing is pending.
    const { pending, ranking } = await this.store.followers.progress();
    const known = {
      processes: await this.store.processes.list(),
      liveRoles: await this.store.processes.liveRoles(),
      own: this.backends.health.failing,
    };
    const problems = processProblems(known, caller);
    return {
      services: await this.store.services.count(caller),
      pending,
      ranking,
      problems: problems.length > 0 ? problems : undefined,
      version: VERSION,
    };
  }

  @Handles('getOverview')
  async overview({ caller, window }: Input<'getOverview'>): Output<'getOverview'> {
    const { services, sources } = this.store;
    const states = await sources.countByState(caller, false);
    return {
      counts: {
        services: await services.count(caller),
        hosted: await services.count(caller, { hosted: true }),
        sources: Object.values(states).reduce((total, count) => total + count),
      },
      ...(await readAttention(this.store, caller)),
      warnings:
        caller.role === 'admin'
          ? [
              ...(await heldRemovalWarnings(this.store, caller)),
              ...oidcWarnings(this.directory.settings),
            ]
          : [],
      stepSeconds: WINDOWS[window].stepMinutes * 60,
      // These count the crawls of private services too.
      series: caller.role === 'admin' ? await readSeries(this.store, window) : [],
    };
  }

  @Handles('listChanges')
  async changes({ caller, order, limit, cursor }: Input<'listChanges'>): Output<'listChanges'> {
    const { changes } = this.store;
    if (order === 'newest') return changes.history(caller, { limit, cursor });

    const position = await changes.position();
    const given = cursor === 'now' ? position.head : readFeedCursor(cursor ?? '0', position);
    if (given === undefined) throw cursorExpired();
    const after = cursor === undefined ? undefined : given;
    const feed = await changes.feed(caller, { after, limit, epoch: position.epoch });
    if (feed.kind === 'expired') throw cursorExpired();
    const nextCursor = feedCursor(feed.cursor, position);
    return { items: feed.changes, total: feed.total, nextCursor };
  }
}

function cursorExpired(): Refusal {
  return new Refusal(
    410,
    'cursor-expired',
    'The log no longer goes on from this cursor. List the services again, and follow from "now".',
  );
}
