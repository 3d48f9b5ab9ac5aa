import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { RunningRole } from '@waypost/runtime';
import type { Backends } from './backends';
import { CrawlerModule } from './crawler.module';
import { CurrentSettings } from './current-settings';

export async function startCrawler(backends: Backends): Promise<RunningRole> {
  const app = await NestFactory.createApplicationContext(CrawlerModule.on(backends), {
    logger: false,
    abortOnError: false,
  });
  const settings = app.get(CurrentSettings);
  return {
    ready: () => settings.loaded && backends.store.reachable() && backends.queues.reachable(),
    close: () => app.close(),
  };
}
