import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { durationMs, SECOND_MS } from '@waypost/model';
import type { Queues } from '@waypost/queues';
import { ProcessHealth } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { ScheduleRepository } from '@waypost/store';
import type { CrawlClaim } from '@waypost/store';
import { LOGGER, QUEUES, STORE_CONNECTION } from './backends';
import type { StoreConnection } from './backends';
import { CrawlRunner } from './crawls/crawl-runner';
import { CurrentSettings } from './current-settings';
import { Prober } from './health/prober';
import { QueueRunner } from './queue-runner';
import type { QueueRunnerOptions } from './queue-runner';
import { Deliverer } from './webhooks/deliverer';

/** Most of a job's time is spent waiting for another host, so a few slow ones leave room for the rest. */
const CONCURRENCY = { hosted: 32, external: 64, probes: 128, deliveries: 16 };
const POLL_MS = SECOND_MS / 2;

/** The crawler's four kinds of work. Each has its own queue, so that none delays another. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  #runners: Pick<QueueRunner<unknown>, 'close'>[] = [];
  #crawlQueues: QueueRunner<CrawlClaim>[] = [];
  #stopListening?: () => Promise<void>;

  constructor(
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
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
    this.#stopListening = await this.store.onDue(() =>
      this.#crawlQueues.forEach((runner) => runner.wake()),
    );
    this.current.whenLoaded(() => this.#start());
  }

  async onModuleDestroy(): Promise<void> {
    await this.current.stop();
    this.crawlRunner.stop();
    await Promise.allSettled([
      this.#stopListening?.(),
      this.prober.stop(),
      this.deliverer.stop(),
      ...this.#runners.map((runner) => runner.close()),
    ]);
    // A delivery may have become a slow one while its worker was closing.
    await this.deliverer.stop();
  }

  #start(): void {
    this.#crawlQueues = (['hosted', 'external'] as const).map((kind) =>
      this.#startRunner(kind, {
        queue: this.queues[`${kind}Crawls`],
        claim: (limit) =>
          this.schedule.claimDue(kind, limit, durationMs(this.current.settings.crawl.lease)),
        release: (jobs) => this.schedule.release(jobs),
        run: (job) => this.crawlRunner.run(kind, job),
      }),
    );
    this.#runners = [
      ...this.#crawlQueues,
      this.#startRunner('probes', {
        queue: this.queues.probes,
        claim: (limit) => this.prober.claim(limit),
        run: (job) => this.prober.run(job),
      }),
      this.#startRunner('deliveries', {
        queue: this.queues.deliveries,
        claim: (limit) => this.deliverer.claim(limit),
        run: (job) => this.deliverer.run(job),
      }),
    ];
  }

  #startRunner<Job>(
    name: keyof typeof CONCURRENCY,
    work: Pick<QueueRunnerOptions<Job>, 'queue' | 'claim' | 'release' | 'run'>,
  ): QueueRunner<Job> {
    return new QueueRunner({
      ...work,
      name,
      health: this.health,
      concurrency: CONCURRENCY[name],
      pollMs: POLL_MS,
      canClaim: () => this.store.reachable() && this.queues.reachable(),
      onError: (err) => this.logger.warn({ err, queue: name }, 'Could not schedule work'),
    });
  }
}
