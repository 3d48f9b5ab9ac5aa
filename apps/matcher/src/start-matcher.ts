import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { Matcher } from '@waypost/model';
import type { RunningRole } from '@waypost/runtime';
import { LocalMatcher } from './local-matcher';
import { MatchWorker } from './match-worker';
import { MatcherModule } from './matcher.module';
import type { MatcherOptions } from './options';

export interface RunningMatcher extends RunningRole {
  /** For a gateway in the same process. */
  matcher: Matcher;
}

/** Returns at once; it is ready when its index has every service. The model is loaded in the background. */
export async function startMatcher(options: MatcherOptions): Promise<RunningMatcher> {
  const app = await NestFactory.createApplicationContext(MatcherModule.register(options), {
    logger: false,
    abortOnError: false,
  });
  const worker = app.get(MatchWorker);
  return {
    matcher: app.get(LocalMatcher),
    ready: () => worker.serving,
    close: () => app.close(),
  };
}
