import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { IndexKeeper } from './indexing/index-keeper';
import { LocalMatcher } from './local-matcher';
import { MatchWorker } from './match-worker';
import { MatcherMetrics } from './metrics';
import { ModelKeeper } from './model/model-keeper';
import { OPTIONS } from './options';
import type { MatcherOptions } from './options';

@Module({ providers: [MatcherMetrics, ModelKeeper, IndexKeeper, LocalMatcher, MatchWorker] })
export class MatcherModule {
  static register(options: MatcherOptions): DynamicModule {
    return { module: MatcherModule, providers: [{ provide: OPTIONS, useValue: options }] };
  }
}
