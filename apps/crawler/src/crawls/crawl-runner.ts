import { Inject, Injectable } from '@nestjs/common';
import { addressOf } from '@waypost/catalog';
import { durationMs, HOUR_MS, MINUTE_MS } from '@waypost/model';
import type { SourceKind } from '@waypost/model';
import { Counter, Histogram, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import {
  CrawlsRepository,
  DatabaseUnavailableError,
  ScheduleRepository,
  StatsRepository,
  WrongSecretKeyError,
} from '@waypost/store';
import type { CrawlClaim } from '@waypost/store';
import { LOGGER } from '../backends';
import { retryDelayMs } from '../backoff';
import { CurrentSettings } from '../current-settings';
import { ExternalCrawler } from './external-crawler';
import { HostedCrawler } from './hosted-crawler';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';

/** A source that has lost this many workers in a row counts as failed, and backs off. */
const MAX_ABANDONED = 4;
const RENEWALS_PER_LEASE = 8;

/** Runs one crawl job: takes the claim, keeps its lease, and records every outcome. */
@Injectable()
export class CrawlRunner {
  readonly #running = new Set<AbortController>();
  readonly #outcomes: Counter<'kind' | 'outcome'>;
  readonly #seconds: Histogram<'kind'>;
  #stopping = false;

  constructor(
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
    @Inject(CrawlsRepository) private readonly crawls: CrawlsRepository,
    @Inject(StatsRepository) private readonly stats: StatsRepository,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(Registry) metrics: Registry,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(HostedCrawler) private readonly hosted: HostedCrawler,
    @Inject(ExternalCrawler) private readonly external: ExternalCrawler,
  ) {
    const registers = [metrics];
    this.#outcomes = new Counter({
      name: 'waypost_crawls_total',
      help: 'Crawls, by how they ended',
      labelNames: ['kind', 'outcome'],
      registers,
    });
    this.#seconds = new Histogram({
      name: 'waypost_crawl_duration_seconds',
      help: 'How long a crawl kept its worker',
      labelNames: ['kind'],
      buckets: [0.01, 0.05, 0.25, 1, 5, 15, 60],
      registers,
    });
  }

  async run(kind: SourceKind, job: CrawlClaim): Promise<void> {
    if (this.#stopping) return this.schedule.release([job]);
    const leaseMs = durationMs(this.current.settings.crawl.lease);
    const begun = await this.schedule.begin(job, leaseMs);
    // The claim is no longer current: the job came twice or late, or the source has changed.
    if (!begun) return;

    const started = performance.now();
    const controller = new AbortController();
    const crawl: RunningCrawl = {
      ...begun,
      ...(await this.current.atLeast(begun.settingsVersion)),
      signal: controller.signal,
      progress: 0,
    };
    const renewing = setInterval(
      () => void this.#renew(crawl, leaseMs, controller),
      leaseMs / RENEWALS_PER_LEASE,
    );
    this.#running.add(controller);
    // The worker may have been told to stop while this crawl was beginning.
    if (this.#stopping) controller.abort();
    try {
      const outcome = await this.#crawl(crawl);
      const ms = Math.round(performance.now() - started);
      this.#outcomes.inc({ kind, outcome });
      this.#seconds.observe({ kind }, ms / 1000);
      this.stats.record(`crawl.${outcome}`, ms);

      const source = crawl.declaration && addressOf(crawl);
      const stateChanged = outcome === 'failed' ? crawl.failures === 0 : crawl.failures > 0;
      const level = stateChanged && outcome === 'failed' ? 'warn' : stateChanged ? 'info' : 'debug';
      this.logger[level](
        { jobId: job.claim, sourceId: job.sourceId, source, outcome, ms },
        'Crawl ended',
      );
    } finally {
      clearInterval(renewing);
      this.#running.delete(controller);
    }
  }

  /** Crawls under way yield, and resume on another worker. */
  stop(): void {
    this.#stopping = true;
    for (const controller of this.#running) controller.abort();
  }

  async #crawl(crawl: RunningCrawl): Promise<CrawlOutcome> {
    // The store gives no declaration when it cannot decrypt the declaration's secrets.
    if (!crawl.declaration)
      return this.#fail(crawl, 'secret-key', new WrongSecretKeyError().message);
    if (crawl.abandoned >= MAX_ABANDONED) {
      return this.#fail(
        crawl,
        'abandoned',
        `${crawl.abandoned} workers in a row stopped before they finished this crawl. It will be retried; check the crawlers' logs and memory.`,
      );
    }
    try {
      return await (crawl.kind === 'hosted'
        ? this.hosted.crawl(crawl, crawl.declaration)
        : this.external.crawl(crawl, crawl.declaration));
    } catch (err) {
      // A store that is down is no fault of the source. Its lease runs out, and the crawl resumes.
      if (err instanceof DatabaseUnavailableError) throw err;
      this.logger.error({ err, sourceId: crawl.sourceId }, 'A crawl failed with an internal error');
      return this.#fail(
        crawl,
        'internal-error',
        "Waypost failed while reading this source. The crawler's log has the cause.",
      );
    }
  }

  async #fail(crawl: RunningCrawl, code: string, message: string): Promise<CrawlOutcome> {
    const committed = await this.crawls.commitUntouched(crawl, {
      failed: true,
      problems: [{ severity: 'error', code, path: '', message }],
      trace: {
        startedAt: crawl.startedAt.toISOString(),
        durationMs: 0,
        outcome: 'failed',
        steps: [],
        omitted: 0,
      },
      nextInMs: retryDelayMs({ firstMs: MINUTE_MS, longestMs: HOUR_MS }, crawl.failures),
    });
    return committed ? 'failed' : 'superseded';
  }

  async #renew(crawl: RunningCrawl, leaseMs: number, controller: AbortController): Promise<void> {
    try {
      if (!(await this.schedule.renew(crawl, leaseMs, crawl.progress))) controller.abort();
    } catch (err) {
      // The commit is fenced by the claim, so going on without a lease is safe.
      this.logger.debug({ err, sourceId: crawl.sourceId }, 'Could not renew a lease');
    }
  }
}
