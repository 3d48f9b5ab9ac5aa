import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import { Gauge, Loop, watchLoop } from '@waypost/runtime';
import { FILE, REPORTING_HOLDER } from '@waypost/store';
import { Backends } from './backends';
import { CurrentSettings } from './current-settings';

const TEND_EVERY_MS = 5 * SECOND_MS;
const PRUNE_EVERY_MS = MINUTE_MS;
/** It fails twice before that counts, and a much shorter retention leaves it a lot to do. */
const PRUNE_PATIENCE = { failingMs: 1.5 * PRUNE_EVERY_MS, stuckMs: 60 * MINUTE_MS };

/** Ends holds whose time is up, measures the backlog, and prunes the store. */
@Injectable()
export class Housekeeper implements OnApplicationBootstrap, OnModuleDestroy {
  readonly #id = REPORTING_HOLDER + randomUUID();
  readonly #loops: Loop[];
  readonly #unwatch: (() => void)[];
  readonly #waiting: Gauge;
  readonly #sources: Gauge<'kind' | 'state'>;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
  ) {
    const registers = [backends.metrics];
    this.#waiting = new Gauge({
      name: 'waypost_crawls_waiting',
      help: 'Crawls that are due and have no worker, in the whole cluster',
      registers,
    });
    this.#sources = new Gauge({
      name: 'waypost_sources',
      help: 'Sources by state, in the whole cluster',
      labelNames: ['kind', 'state'],
      registers,
    });
    const onError = (err: unknown): void => backends.logger.warn({ err }, 'Housekeeping failed');
    const tending = new Loop(() => this.#tend(), { everyMs: TEND_EVERY_MS, onError });
    const pruning = new Loop(() => this.#prune(), { everyMs: PRUNE_EVERY_MS, onError });
    this.#loops = [tending, pruning];
    this.#unwatch = [
      watchLoop(backends.health, { part: 'holds', job: 'end holds and count sources' }, tending),
      watchLoop(
        backends.health,
        { part: 'pruning', job: 'prune the store' },
        pruning,
        PRUNE_PATIENCE,
      ),
    ];
  }

  onApplicationBootstrap(): void {
    for (const loop of this.#loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    for (const unwatch of this.#unwatch) unwatch();
    await Promise.all(this.#loops.map((loop) => loop.stop()));
  }

  async #tend(): Promise<void> {
    const { store } = this.backends;
    await store.housekeeping.endExpiredHolds();
    const waiting = await store.schedule.waiting();
    this.#waiting.set(waiting);
    store.stats.record('crawls.waiting', waiting);
    await store.stats.flush();
    for (const kind of ['hosted', 'external']) {
      const counts = await store.sources.countByState(FILE, kind === 'hosted');
      for (const [state, count] of Object.entries(counts))
        this.#sources.set({ kind, state }, count);
    }
  }

  async #prune(): Promise<void> {
    const { store } = this.backends;
    if (!this.current.loaded || !(await store.leases.take('prune', this.#id, PRUNE_EVERY_MS)))
      return;
    await store.housekeeping.prune(this.current.settings.retention);
  }
}
