import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { durationMs, SECOND_MS } from '@waypost/model';
import type { Claim } from '@waypost/store';
import { Backends } from './backends';
import { CrawlRunner } from './crawls/crawl-runner';
import { CurrentSettings } from './current-settings';
import { PROBE_LEASE_MS, Prober } from './health/prober';
import { Lane } from './lane';
import type { LaneOptions } from './lane';
import { Deliverer, DELIVERY_LEASE_MS } from './webhooks/deliverer';

/** Most of a job's time is spent waiting for another host, so a few slow ones leave room for the rest. */
const CONCURRENCY = { hosted: 32, external: 64, probes: 128, deliveries: 16 };
const POLL_MS = SECOND_MS / 2;

/** The crawler's four kinds of work. Each has its own queue, so that none holds up another. */
@Injectable()
export class Lanes implements OnApplicationBootstrap, OnModuleDestroy {
  #lanes: Pick<Lane<unknown>, 'close'>[] = [];
  #crawlLanes: Lane<Claim>[] = [];
  #stopListening?: () => Promise<void>;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(CrawlRunner) private readonly crawls: CrawlRunner,
    @Inject(Prober) private readonly prober: Prober,
    @Inject(Deliverer) private readonly deliverer: Deliverer,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.#stopListening = await this.backends.store.onDue(() =>
      this.#crawlLanes.forEach((lane) => lane.wake()),
    );
    this.current.whenLoaded(() => this.#open());
  }

  async onModuleDestroy(): Promise<void> {
    await this.current.stop();
    this.crawls.stop();
    this.deliverer.stop();
    await Promise.allSettled([this.#stopListening?.(), ...this.#lanes.map((lane) => lane.close())]);
  }

  #open(): void {
    const { store, queues } = this.backends;
    this.#crawlLanes = (['hosted', 'external'] as const).map((kind) =>
      this.#lane(kind, {
        queue: queues[`${kind}Crawls`],
        claim: (limit) =>
          store.schedule.claimDue(
            kind === 'hosted',
            limit,
            durationMs(this.current.settings.crawl.lease),
          ),
        release: (jobs) => store.schedule.release(jobs),
        run: (job) => this.crawls.run(kind, job),
      }),
    );
    this.#lanes = [
      ...this.#crawlLanes,
      this.#lane('probes', {
        queue: queues.probes,
        claim: (limit) => store.probes.claimDue(limit, PROBE_LEASE_MS),
        run: (job) => this.prober.run(job),
      }),
      this.#lane('deliveries', {
        queue: queues.deliveries,
        claim: (limit) => store.webhooks.claimDue(limit, DELIVERY_LEASE_MS),
        run: (job) => this.deliverer.run(job),
      }),
    ];
  }

  #lane<Job>(
    name: keyof typeof CONCURRENCY,
    work: Pick<LaneOptions<Job>, 'queue' | 'claim' | 'release' | 'run'>,
  ): Lane<Job> {
    const { store, queues, logger, health } = this.backends;
    return new Lane({
      ...work,
      name,
      health,
      concurrency: CONCURRENCY[name],
      pollMs: POLL_MS,
      open: () => store.reachable() && queues.reachable(),
      onError: (err) => logger.warn({ err, lane: name }, 'Could not schedule work'),
    });
  }
}
