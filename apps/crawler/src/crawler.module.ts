import { Inject, Module } from '@nestjs/common';
import type { DynamicModule, OnApplicationShutdown } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { VERSION } from '@waypost/runtime';
import { Backends } from './backends';
import { CrawlRunner } from './crawls/crawl-runner';
import { ExternalCrawler } from './crawls/external-crawler';
import { HostedCrawler } from './crawls/hosted-crawler';
import { CurrentSettings } from './current-settings';
import { Prober } from './health/prober';
import { Housekeeper } from './housekeeper';
import { Lanes } from './lanes';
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
    Lanes,
    Housekeeper,
  ],
})
export class CrawlerModule implements OnApplicationShutdown {
  constructor(@Inject(Outbound) private readonly outbound: Outbound) {}

  static on(backends: Backends): DynamicModule {
    return { module: CrawlerModule, providers: [{ provide: Backends, useValue: backends }] };
  }

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }
}
