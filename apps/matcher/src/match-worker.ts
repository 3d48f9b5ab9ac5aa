import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import type { RunningWorker } from '@waypost/queues';
import { Loop } from '@waypost/runtime';
import { IndexManager } from './indexing/index-manager';
import { LocalMatcher } from './local-matcher';
import { OPTIONS } from './options';
import type { MatcherOptions } from './options';

/** It is woken when the index is loaded or lost, so this is only for another try after a failure. */
const CHECK_EVERY_MS = 1000;

/** Takes jobs from the match queue only while the index is loaded. Until then, other matchers get them. */
@Injectable()
export class MatchWorker implements OnModuleInit, OnModuleDestroy {
  private working?: RunningWorker;
  private readonly checking = new Loop(() => this.serveIf(this.indexManager.index !== undefined), {
    everyMs: CHECK_EVERY_MS,
    onError: (err) =>
      this.options.health.fail('match-queue', {
        message:
          'The matcher cannot take work from the match queue. Check its connection to Redis.',
        restartCures: false,
        err,
      }),
  });

  constructor(
    @Inject(OPTIONS) private readonly options: MatcherOptions,
    @Inject(IndexManager) private readonly indexManager: IndexManager,
    @Inject(LocalMatcher) private readonly matcher: LocalMatcher,
  ) {}

  get serving(): boolean {
    return this.working !== undefined;
  }

  onModuleInit(): void {
    this.indexManager.onChange = () => this.checking.wake();
    this.checking.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.checking.stop();
    await this.serveIf(false);
  }

  private async serveIf(ready: boolean): Promise<void> {
    const { working } = this;
    this.working = ready
      ? (working ?? (await this.options.queues.match.serve(this.matcher)))
      : undefined;
    if (!ready) await working?.close();
    this.options.health.recover('match-queue');
  }
}
