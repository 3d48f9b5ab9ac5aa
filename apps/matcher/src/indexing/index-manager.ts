import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { BeforeApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Ranking } from '@waypost/model';
import { Loop, startThread } from '@waypost/runtime';
import type { Failure, Thread } from '@waypost/runtime';
import type { Follower, FollowOptions } from '@waypost/store';
import { MatcherMetrics } from '../metrics';
import { ModelLoader } from '../model/model-loader';
import { OPTIONS } from '../options';
import type { MatcherOptions } from '../options';
import { StallDetector } from '../stall-detector';
import { EmbeddingProvider } from './embedding-provider';
import { ABANDON_SECONDS, indexFailure, LOSSES_KEPT } from './index-failure';
import type { IndexApi, IndexCounts } from './service-index.worker';
import { SkippedServices } from './skipped-services';

const EMBED_RETRY_MS = SECOND_MS / 2;
const REOPEN_MS = 2 * SECOND_MS;
const PRUNE_EVERY_MS = 6 * HOUR_MS;
const PRUNE_CHECK_MS = 10 * MINUTE_MS;

interface Running {
  thread: Thread<IndexApi>;
  follower?: Follower;
  counts: IndexCounts;
  /** The model with which every service has been embedded at least once. */
  embeddedWith?: string;
  crashed: boolean;
  pings: StallDetector;
}

/** Keeps the index thread up to date with the store: first its services and lessons, then their vectors. */
@Injectable()
export class IndexManager implements OnModuleInit, BeforeApplicationShutdown {
  private running?: Running;
  /** When the last few threads were lost, the latest first. */
  private lostAt: number[] = [];
  private stopWatching?: () => void;
  private readonly embeddings: EmbeddingProvider;
  private readonly reopening = this.loop(
    () => this.reopen(),
    REOPEN_MS,
    'Cannot rebuild the index',
  );
  private readonly embedding = this.loop(
    () => this.embedSome(),
    EMBED_RETRY_MS,
    'Cannot embed services',
  );
  private readonly pruning = this.loop(
    () => this.prune(),
    PRUNE_CHECK_MS,
    'Cannot prune embeddings',
  );

  constructor(
    @Inject(OPTIONS) private readonly options: MatcherOptions,
    @Inject(ModelLoader) private readonly model: ModelLoader,
    @Inject(MatcherMetrics) private readonly metrics: MatcherMetrics,
  ) {
    this.embeddings = new EmbeddingProvider(options.store, metrics.embedded);
    model.onChange = () => {
      this.embedding.wake();
      this.running?.follower?.wake();
    };
  }

  /** Called when `index` may have come or gone. */
  onChange = (): void => {};

  /** Absent until it has every service. */
  get index(): Thread<IndexApi>['call'] | undefined {
    const { running } = this;
    return running?.follower?.ready && !running.crashed ? running.thread.call : undefined;
  }

  get ranking(): Ranking {
    const { loaded, loading } = this.model;
    if (loaded) return this.running?.embeddedWith === loaded.id ? 'hybrid' : 'loading';
    return loading ? 'loading' : 'lexical';
  }

  async onModuleInit(): Promise<void> {
    await this.open();
    this.stopWatching = this.options.health.watch('index', () => this.check());
    for (const loop of [this.reopening, this.embedding, this.pruning]) loop.start();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopWatching?.();
    await Promise.all([this.reopening, this.embedding, this.pruning].map((loop) => loop.stop()));
    await this.close();
  }

  private loop(turn: () => Promise<void>, everyMs: number, failure: string): Loop {
    return new Loop(turn, {
      everyMs,
      onError: (err) => this.options.logger.warn({ err }, failure),
    });
  }

  private async open(): Promise<void> {
    const { store, logger } = this.options;
    const onCrash = (error: Error): void => this.markLost(running, error);
    const thread = startThread<IndexApi>('service-index', import.meta.url, { onCrash });
    const counts = { services: 0, unembedded: 0, unembeddedLessons: 0 };
    const running: Running = { thread, counts, crashed: false, pings: new StallDetector() };
    const skipped = new SkippedServices(store.services.indexProblems, logger);
    try {
      running.follower = await store.follow({
        role: 'matcher',
        health: this.options.health,
        onSettings: async ({ settings }) => {
          await thread.call.configure(settings.host.domain, settings.routing.require);
          this.model.configure(settings);
        },
        onServices: async (present, removedIds, after) => {
          const records = present.map(({ record }) => record);
          const applied = await thread.call.apply(records, removedIds, after);
          running.counts = applied.counts;
          this.embedding.wake();
          await skipped.report(records, applied.skipped);
        },
        onLessons: async (present, removedIds) => {
          running.counts = await thread.call.applyLessons(present, removedIds);
          this.embedding.wake();
        },
        onCaughtUp: () => void setImmediate(this.onChange),
        state: () => this.report(running),
        onError: (err) => logger.warn({ err }, 'Cannot follow the changes'),
      });
    } catch (error) {
      await thread.close();
      throw error;
    }
    this.running = running;
    this.onChange();
  }

  private markLost(running: Running, err: Error): void {
    running.crashed = true;
    this.onChange();
    this.lostAt = [performance.now(), ...this.lostAt].slice(0, LOSSES_KEPT);
    this.options.logger.error({ err }, 'Lost the index; building it again');
  }

  private check(): Failure | undefined {
    const { running } = this;
    let silentSeconds = 0;
    if (running && !running.crashed) {
      silentSeconds = running.pings.check();
      // A thread that has stopped says so through `onCrash`.
      if (running.pings.isIdle) running.pings.track(running.thread.call.ping()).catch(() => {});
      if (silentSeconds >= ABANDON_SECONDS) {
        this.markLost(running, new Error(`The index thread did not answer for ${silentSeconds} s`));
        // This also ends the calls that wait for it.
        void running.thread.close();
      }
    }
    const lostMsAgo = this.lostAt.map((at) => performance.now() - at);
    return indexFailure({ serving: this.index !== undefined, silentSeconds, lostMsAgo });
  }

  private async close(): Promise<void> {
    await this.running?.follower?.close();
    await this.running?.thread.close();
  }

  private async reopen(): Promise<void> {
    if (!this.running?.crashed) return;
    await this.close();
    await this.open();
  }

  private report({ counts }: Running): ReturnType<NonNullable<FollowOptions['state']>> {
    const { ranking, metrics } = this;
    const backlog = this.model.loaded ? counts.unembedded : 0;
    metrics.services.set(counts.services);
    metrics.unembedded.set(backlog);
    metrics.ranking.reset();
    metrics.ranking.set({ ranking }, 1);
    return {
      backlog,
      ranking,
      doneThrough: backlog > 0 ? counts.embeddedThrough : undefined,
      lessonBacklog: this.model.loaded ? counts.unembeddedLessons : 0,
    };
  }

  private async embedSome(): Promise<void> {
    const { running, index } = this;
    const { loaded } = this.model;
    if (!running || !index || !loaded) return;
    if (running.counts.unembedded > 0) {
      const { complete, mustWait } = await this.embeddings.provide(
        loaded,
        await index.nextUnembedded(this.embeddings.textsWanted),
      );
      running.counts = await index.setVectors(complete);
      if (running.counts.unembedded > 0) return mustWait ? undefined : this.embedding.wake();
    } else if (running.embeddedWith === loaded.id) return;
    running.embeddedWith = loaded.id;
    running.follower?.wake();
  }

  private async prune(): Promise<void> {
    const { index } = this;
    const { loaded } = this.model;
    if (!index || !loaded) return;
    const { embeddings, leases } = this.options.store;
    // The store keeps the time, since a matcher may be restarted more often than that.
    if (await leases.take(`prune ${loaded.id}`, randomUUID(), PRUNE_EVERY_MS))
      await embeddings.keepOnly(loaded.id, await index.textHashes());
  }
}
