import { Controller, Inject } from '@nestjs/common';
import type { Session } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { BadCursorError } from '@waypost/store';
import type { Store } from '@waypost/store';
import { Backends } from '../../core/backends';
import { Directory } from '../../core/directory';
import { Refusal } from '../../http/refusal';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { readAttention } from './attention';
import { readSeries, WINDOWS } from './series';

@Controller()
export class ActivityController {
  private readonly store: Store;

  constructor(
    @Inject(Backends) { store }: Backends,
    @Inject(Directory) private readonly directory: Directory,
  ) {
    this.store = store;
  }

  @Handles('getSession')
  session({ caller }: Input<'getSession'>): Session {
    const { name, domain, publicUrl } = this.directory.settings.host;
    const host = { name, domain, publicUrl };
    return { name: caller.name, role: caller.role, teams: caller.teams, host, version: VERSION };
  }

  @Handles('getStatus')
  async status({ caller }: Input<'getStatus'>): Output<'getStatus'> {
    // In this order, so that the count is complete whenever nothing is pending.
    const { pending, ranking } = await this.store.followers.progress();
    return {
      services: await this.store.services.count(caller),
      pending,
      ranking,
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
      stepSeconds: WINDOWS[window].stepMinutes * 60,
      // These count the crawls of private services too.
      series: caller.role === 'admin' ? await readSeries(this.store, window) : [],
    };
  }

  @Handles('listChanges')
  async changes({ caller, order, limit, cursor }: Input<'listChanges'>): Output<'listChanges'> {
    const { changes } = this.store;
    if (order === 'newest') return changes.history(caller, { limit, cursor });

    const after = cursor === 'now' ? (await changes.position()).head : feedCursor(cursor);
    const feed = await changes.feed(caller, { after, limit });
    if (feed.kind === 'expired') {
      throw new Refusal(
        410,
        'cursor-expired',
        'The log no longer goes on from this cursor. List the services again, and follow from "now".',
      );
    }
    return { items: feed.changes, total: feed.total, nextCursor: String(feed.cursor) };
  }
}

function feedCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (!/^\d{1,15}$/.test(cursor)) throw new BadCursorError();
  return Number(cursor);
}
