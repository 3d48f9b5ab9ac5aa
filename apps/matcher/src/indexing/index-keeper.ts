import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { BeforeApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Ranking } from '@waypost/model';
import { Loop, startThread } from '@waypost/runtime';
import type { Thread } from '@waypost/runtime';
import type { Follower } from '@waypost/store';
import { MatcherMetrics } from '../metrics';
import { ModelKeeper } from '../model/model-keeper';
import { OPTIONS } from '../options';
import type { MatcherOptions } from '../options';
import type { IndexApi, IndexCounts } from './service-index.worker';
import { TEXTS_PER_LEASE, VectorSupply } from './vector-supply';

const TEXTS_PER_LOOKUP = 1000;
const EMBED_RETRY_MS = SECOND_MS / 2;
const REOPEN_MS = 2 * SECOND_MS;
const PRUNE_EVERY_MS = 6 * HOUR_MS;
const PRUNE_CHECK_MS = 10 * MINUTE_MS;

interface Running {
  thread: Thread<IndexApi>;
  follower?: Follower;
  counts: IndexCounts;
  /** The model that every service has had vectors of, at least once. */
  filledWith?: string;
  crashed: boolean;
}

/** Keeps the index thread level with the store: its services, then their vectors. */
@Injectable()
export class IndexKeeper implements OnModuleInit, BeforeApplicationShutdown {
  private running?: Running;
  private textsPerTurn = TEXTS_PER_LOOKUP;
  private readonly supply: VectorSupply;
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
    @Inject(ModelKeeper) private readonly model: ModelKeeper,
    @Inject(MatcherMetrics) private readonly metrics: MatcherMetrics,
  ) {
    this.supply = new VectorSupply(options.store, metrics.embedded);
    model.onChange = () => {
      this.embedding.wake();
      this.running?.follower?.wake();
    };
  }

  /** Absent until it holds every service. */
  get index(): Thread<IndexApi>['call'] | undefined {
    const { running } = this;
    return running?.follower?.ready && !running.crashed ? running.thread.call : undefined;
  }

  get ranking(): Ranking {
    const { loaded, loading } = this.model;
    if (loaded) return this.running?.filledWith === loaded.id ? 'hybrid' : 'loading';
    return loading ? 'loading' : 'lexical';
  }

  async onModuleInit(): Promise<void> {
    await this.open();
    for (const loop of [this.reopening, this.embedding, this.pruning]) loop.start();
  }

  async beforeApplicationShutdown(): Promise<void> {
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
    const onCrash = (err: Error): void => {
      running.crashed = true;
      logger.error({ err }, 'Lost the index; building it again');
    };
    const thread = startThread<IndexApi>('service-index', import.meta.url, { onCrash });
    const running: Running = { thread, counts: { services: 0, unembedded: 0 }, crashed: false };
    try {
      running.follower = await store.follow({
        role: 'matcher',
        onSettings: async ({ settings }) => {
          await thread.call.requireAlways(settings.routing.require);
          this.model.configure(settings);
        },
        onServices: async (present, removedIds) => {
          running.counts = await thread.call.apply(
            present.map(({ record }) => record),
            removedIds,
          );
          this.embedding.wake();
        },
        state: () => this.report(running),
        onError: (err) => logger.warn({ err }, 'Cannot follow the changes'),
      });
    } catch (error) {
      await thread.close();
      throw error;
    }
    this.running = running;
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

  private report({ counts }: Running): { backlog: number; ranking: Ranking } {
    const { ranking, metrics } = this;
    const backlog = this.model.loaded ? counts.unembedded : 0;
    metrics.services.set(counts.services);
    metrics.unembedded.set(backlog);
    metrics.ranking.reset();
    metrics.ranking.set({ ranking }, 1);
    return { backlog, ranking };
  }

  private async embedSome(): Promise<void> {
    const { running, index } = this;
    const { loaded } = this.model;
    if (!running || !index || !loaded) return;
    if (running.counts.unembedded > 0) {
      const { complete, by } = await this.supply.supply(
        loaded,
        await index.nextUnembedded(this.textsPerTurn),
      );
      running.counts = await index.setVectors(complete);
      this.textsPerTurn = by === 'store' ? TEXTS_PER_LOOKUP : TEXTS_PER_LEASE;
      if (running.counts.unembedded > 0)
        return by === 'other-matcher' ? undefined : this.embedding.wake();
    } else if (running.filledWith === loaded.id) return;
    running.filledWith = loaded.id;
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
