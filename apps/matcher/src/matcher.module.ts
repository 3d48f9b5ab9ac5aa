import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { IndexManager } from './indexing/index-manager';
import { LocalMatcher } from './local-matcher';
import { MatchWorker } from './match-worker';
import { MatcherMetrics } from './metrics';
import { ModelLoader } from './model/model-loader';
import { OPTIONS } from './options';
import type { MatcherOptions } from './options';

@Module({ providers: [MatcherMetrics, ModelLoader, IndexManager, LocalMatcher, MatchWorker] })
export class MatcherModule {
  static register(options: MatcherOptions): DynamicModule {
    return { module: MatcherModule, providers: [{ provide: OPTIONS, useValue: options }] };
  }
}
