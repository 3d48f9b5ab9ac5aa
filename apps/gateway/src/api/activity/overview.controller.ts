import { Controller, Inject } from '@nestjs/common';
import { ServicesRepository, SourcesRepository, StatsRepository } from '@waypost/store';
import { oidcWarnings } from '../../platform/auth/oidc-claims';
import { StoreMirror } from '../../platform/store-mirror';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { AttentionReader } from './attention';
import { readSeries, WINDOWS } from './series';

@Controller()
export class OverviewController {
  constructor(
    @Inject(AttentionReader) private readonly attention: AttentionReader,
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StatsRepository) private readonly stats: StatsRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  @Handles('getOverview')
  async overview({ caller, window }: Input<'getOverview'>): Output<'getOverview'> {
    const states = await this.sources.countByState(caller, 'external');
    return {
      counts: {
        services: await this.services.count(caller),
        hosted: await this.services.count(caller, { hosted: true }),
        sources: Object.values(states).reduce((total, count) => total + count),
      },
      ...(await this.attention.read(caller)),
      warnings:
        caller.role === 'admin'
          ? [
              ...(await this.attention.heldRemovalWarnings(caller)),
              ...oidcWarnings(this.mirror.settings),
            ]
          : [],
      stepSeconds: WINDOWS[window].stepMinutes * 60,
      // These count the crawls of private services too.
      series: caller.role === 'admin' ? await readSeries(this.stats, window) : [],
    };
  }
}
