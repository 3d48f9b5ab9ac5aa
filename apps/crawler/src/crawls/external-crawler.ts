import { Inject, Injectable } from '@nestjs/common';
import { intervalMs } from '@waypost/catalog';
import { crawlBytes, resolveSource, withProblems } from '@waypost/discovery';
import { durationMs, HOUR_MS, SECOND_MS } from '@waypost/model';
import type { HostLimiter, SourceDeclaration } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { CrawlsRepository, ScheduleRepository } from '@waypost/store';
import { HOST_LIMITER } from '../backends';
import { retryDelayMs, withJitter } from '../backoff';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';

/** How long a crawl keeps its worker before it yields to other crawls. */
const TIME_SLICE_MS = 30 * SECOND_MS;
const FIRST_RETRY_MS = 10 * SECOND_MS;
const LONGEST_RETRY_MS = 6 * HOUR_MS;

/** Reads a domain, catalog or registry, commits what it lists, and sets when it is due again. */
@Injectable()
export class ExternalCrawler {
  constructor(
    @Inject(CrawlsRepository) private readonly crawls: CrawlsRepository,
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
    @Inject(HOST_LIMITER) private readonly hostLimiter: HostLimiter,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  async crawl(crawl: RunningCrawl, declaration: SourceDeclaration): Promise<CrawlOutcome> {
    const everyMs = declaration.every
      ? intervalMs(declaration.every, crawl.namedBy)
      : durationMs(crawl.settings.crawl.every);
    const documents = this.crawls.documents(crawl);
    const resolution = await resolveSource(
      { ...declaration, namedBy: crawl.namedBy },
      {
        outbound: this.outbound,
        cache: documents,
        limiter: this.hostLimiter,
        memory: crawl.memory,
        startedAt: crawl.startedAt,
        force: crawl.forced,
        budgetMs: TIME_SLICE_MS,
        everyMs,
        signal: crawl.signal,
        onProgress: (count) => (crawl.progress = count),
        isBlocked: await this.crawls.blockedDomains(),
      },
    );
    const { limits } = crawl.settings;
    // Only a crawl that read the source knows which cached documents are still in use.
    if (resolution.outcome === 'read') await documents.keepOnly(resolution.inUse);
    else if (resolution.outcome !== 'yielded')
      await documents.keepWithin({ documents: limits.crawlDocuments, bytes: crawlBytes(limits) });
    // A commit of services saves them itself.
    if (resolution.outcome !== 'read') await documents.save();

    if (resolution.outcome === 'yielded') {
      await this.schedule.yield(crawl, resolution.resumeInMs, crawl.progress);
      return 'yielded';
    }
    const { outcome, problems, trace } = resolution;
    if (resolution.outcome === 'failed') {
      const backoff = { firstMs: Math.min(everyMs, FIRST_RETRY_MS), longestMs: LONGEST_RETRY_MS };
      const nextInMs = retryDelayMs(backoff, crawl.failures, resolution.retryAfterMs);
      return (await this.crawls.commitUntouched(crawl, {
        failed: true,
        problems,
        trace,
        nextInMs,
      }))
        ? outcome
        : 'superseded';
    }

    const result = {
      failed: false,
      problems,
      trace,
      memory: resolution.memory,
      nextInMs: Math.max(withJitter(everyMs), resolution.retryAfterMs ?? 0),
    };
    const holdMs = durationMs(crawl.settings.crawl.hold);
    const committed = await (resolution.outcome === 'read'
      ? this.crawls.commitExternal(crawl, {
          ...result,
          evidence: resolution.evidence,
          documents,
          holdMs,
          limits,
          memoryWith: (added) => withProblems(resolution.memory, added),
        })
      : this.crawls.commitUntouched(crawl, result));
    return committed ? outcome : 'superseded';
  }
}
