import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { durationMs, SECOND_MS } from '@waypost/model';
import type { Queues } from '@waypost/queues';
import { Loop, ProcessHealth } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DueWorkRepository, ScheduleRepository } from '@waypost/store';
import type { WorkKind } from '@waypost/store';
import { LOGGER, QUEUES, STORE_CONNECTION } from './backends';
import type { StoreConnection } from './backends';
import { CrawlRunner } from './crawls/crawl-runner';
import { CurrentSettings } from './current-settings';
import { Prober } from './health/prober';
import { CLAIM_GAP_MS, QueueRunner } from './queue-runner';
import type { QueueRunnerOptions } from './queue-runner';
import { Deliverer } from './webhooks/deliverer';

/** Most of a job's time is spent waiting for another host, so a few slow ones leave room for the rest. */
const CONCURRENCY = { hosted: 32, external: 64, probes: 128, deliveries: 16 };
const POLL_MS = SECOND_MS / 2;

/** The crawler's four kinds of work. Each has its own queue, so that none delays another. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  readonly #runners = new Map<WorkKind, Pick<QueueRunner<unknown>, 'wake' | 'close'>>();
  readonly #watching = new Loop(() => this.#wakeThoseWithWork(), {
    everyMs: POLL_MS,
    minPauseMs: CLAIM_GAP_MS,
    // Each runner then meets the failure itself, and reports it.
    onError: () => this.#runners.forEach((runner) => runner.wake()),
  });
  #stopListening?: () => Promise<void>;

  constructor(
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
    @Inject(DueWorkRepository) private readonly dueWork: DueWorkRepository,
    @Inject(STORE_CONNECTION) private readonly store: StoreConnection,
    @Inject(QUEUES) private readonly queues: Queues,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(CrawlRunner) private readonly crawlRunner: CrawlRunner,
    @Inject(Prober) private readonly prober: Prober,
    @Inject(Deliverer) private readonly deliverer: Deliverer,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.#stopListening = await this.store.onDue(() => this.#watching.wake());
    this.current.whenLoaded(() => this.#start());
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.current.stop(), this.#watching.stop()]);
    this.crawlRunner.stop();
    await Promise.allSettled([
      this.#stopListening?.(),
      this.prober.stop(),
      this.deliverer.stop(),
      ...[...this.#runners.values()].map((runner) => runner.close()),
    ]);
    // A delivery may have become a slow one while its worker was closing.
    await this.deliverer.stop();
  }

  #start(): void {
    for (const kind of ['hosted', 'external'] as const) {
      this.#startRunner(kind, {
        queue: this.queues[`${kind}Crawls`],
        claim: (limit) =>
          this.schedule.claimDue(kind, limit, durationMs(this.current.settings.crawl.lease)),
        release: (jobs) => this.schedule.release(jobs),
        run: (job) => this.crawlRunner.run(kind, job),
      });
    }
    this.#startRunner('probes', {
      queue: this.queues.probes,
      claim: (limit) => this.prober.claim(limit),
      run: (job) => this.prober.run(job),
    });
    this.#startRunner('deliveries', {
      queue: this.queues.deliveries,
      claim: (limit) => this.deliverer.claim(limit),
      run: (job) => this.deliverer.run(job),
    });
    this.#watching.start();
  }

  async #wakeThoseWithWork(): Promise<void> {
    if (!this.store.reachable()) return;
    const due = await this.dueWork.read();
    for (const [kind, runner] of this.#runners) if (due[kind]) runner.wake();
  }

  #startRunner<Job>(
    name: WorkKind,
    work: Pick<QueueRunnerOptions<Job>, 'queue' | 'claim' | 'release' | 'run'>,
  ): void {
    const runner = new QueueRunner({
      ...work,
      name,
      health: this.health,
      concurrency: CONCURRENCY[name],
      canClaim: () => this.store.reachable() && this.queues.reachable(),
      onError: (err) => this.logger.warn({ err, queue: name }, 'Could not schedule work'),
    });
    this.#runners.set(name, runner);
  }
}
