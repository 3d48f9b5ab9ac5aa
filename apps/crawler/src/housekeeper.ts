import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { OPERATOR } from '@waypost/catalog';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import { Gauge, Loop, ProcessHealth, Registry, watchLoop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import {
  HousekeepingRepository,
  LeasesRepository,
  REPORTING_HOLDER,
  ScheduleRepository,
  SourcesRepository,
  StatsRepository,
} from '@waypost/store';
import { LOGGER } from './backends';
import { CurrentSettings } from './current-settings';

const MEASURE_EVERY_MS = 5 * SECOND_MS;
const PRUNE_EVERY_MS = MINUTE_MS;
/**
 * Pruning is reported after two failures in a row. It may run long after the retention is
 * shortened.
 */
const PRUNE_ALARM = { failingMs: 1.5 * PRUNE_EVERY_MS, stuckMs: 60 * MINUTE_MS };

/** Ends the holds and the ttls whose time is up, measures the backlog, and prunes the store. */
@Injectable()
export class Housekeeper implements OnApplicationBootstrap, OnModuleDestroy {
  readonly #id = REPORTING_HOLDER + randomUUID();
  readonly #startedAt = performance.now();
  readonly #loops: Loop[];
  readonly #unwatch: (() => void)[];
  readonly #waiting: Gauge;
  readonly #sourceCounts: Gauge<'kind' | 'state'>;

  constructor(
    @Inject(HousekeepingRepository) private readonly housekeeping: HousekeepingRepository,
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(StatsRepository) private readonly stats: StatsRepository,
    @Inject(LeasesRepository) private readonly leases: LeasesRepository,
    @Inject(LOGGER) logger: Logger,
    @Inject(Registry) metrics: Registry,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
  ) {
    const registers = [metrics];
    this.#waiting = new Gauge({
      name: 'waypost_crawls_waiting',
      help: 'Crawls that are due and have no worker, in the whole cluster',
      registers,
    });
    this.#sourceCounts = new Gauge({
      name: 'waypost_sources',
      help: 'Sources by state, in the whole cluster',
      labelNames: ['kind', 'state'],
      registers,
    });
    const onError = (err: unknown): void => logger.warn({ err }, 'Housekeeping failed');
    const measuring = new Loop(() => this.#endHoldsAndMeasure(), {
      everyMs: MEASURE_EVERY_MS,
      onError,
    });
    const pruning = new Loop(() => this.#prune(), { everyMs: PRUNE_EVERY_MS, onError });
    this.#loops = [measuring, pruning];
    this.#unwatch = [
      watchLoop(health, { part: 'holds', job: 'end holds and ttls, and count sources' }, measuring),
      watchLoop(health, { part: 'pruning', job: 'prune the store' }, pruning, PRUNE_ALARM),
    ];
  }

  onApplicationBootstrap(): void {
    for (const loop of this.#loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    for (const unwatch of this.#unwatch) unwatch();
    await Promise.all(this.#loops.map((loop) => loop.stop()));
  }

  async #endHoldsAndMeasure(): Promise<void> {
    await this.housekeeping.endExpiredHolds();
    await this.housekeeping.removeExpiredServices(this.health.backendsUpFor(this.#startedAt));
    const waiting = await this.schedule.waiting();
    this.#waiting.set(waiting);
    this.stats.record('crawls.waiting', waiting);
    await this.stats.flush();
    for (const kind of ['hosted', 'external'] as const) {
      const counts = await this.sources.countByState(OPERATOR.caller, kind);
      for (const [state, count] of Object.entries(counts))
        this.#sourceCounts.set({ kind, state }, count);
    }
  }

  async #prune(): Promise<void> {
    if (!this.current.loaded || !(await this.leases.take('prune', this.#id, PRUNE_EVERY_MS)))
      return;
    await this.housekeeping.prune(this.current.settings.retention);
  }
}
