import { Inject, Module } from '@nestjs/common';
import type { DynamicModule, OnApplicationShutdown } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { ProcessHealth, Registry, VERSION } from '@waypost/runtime';
import type { Backends } from './backends';
import { HOST_LIMITER, LOGGER, QUEUES, STORE_CONNECTION } from './backends';
import { CrawlRunner } from './crawls/crawl-runner';
import { ExternalCrawler } from './crawls/external-crawler';
import { HostedCrawler } from './crawls/hosted-crawler';
import { CurrentSettings } from './current-settings';
import { Prober } from './health/prober';
import { Housekeeper } from './housekeeper';
import { ProviderRunner } from './providers/provider-runner';
import { Scheduler } from './scheduler';
import { Deliverer } from './webhooks/deliverer';

@Module({
  providers: [
    CurrentSettings,
    {
      provide: Outbound,
      inject: [CurrentSettings],
      useFactory: (current: CurrentSettings) =>
        new Outbound({ settings: () => current.settings, version: VERSION }),
    },
    HostedCrawler,
    ExternalCrawler,
    CrawlRunner,
    Prober,
    Deliverer,
    Scheduler,
    Housekeeper,
    ProviderRunner,
  ],
})
export class CrawlerModule implements OnApplicationShutdown {
  constructor(@Inject(Outbound) private readonly outbound: Outbound) {}

  static on({ store, queues, logger, metrics, health }: Backends): DynamicModule {
    const { changes, crawls, declarations, deliveries, dueWork, housekeeping, leases } = store;
    const { probes, providers, schedule, settings, sources, stats } = store;
    const repositories = [
      changes,
      crawls,
      declarations,
      deliveries,
      dueWork,
      housekeeping,
      leases,
      probes,
      providers,
      schedule,
      settings,
      sources,
      stats,
    ];
    return {
      module: CrawlerModule,
      providers: [
        ...repositories.map((repository) => ({
          provide: repository.constructor,
          useValue: repository,
        })),
        { provide: STORE_CONNECTION, useValue: store },
        { provide: QUEUES, useValue: queues },
        { provide: HOST_LIMITER, useValue: queues.hostLimiter },
        { provide: LOGGER, useValue: logger },
        { provide: Registry, useValue: metrics },
        { provide: ProcessHealth, useValue: health },
      ],
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }
}
