import { Inject, Injectable } from '@nestjs/common';
import { crawlBytes, resolveSource, withProblems } from '@waypost/discovery';
import { Outbound } from '@waypost/outbound';
import { durationMs, HOUR_MS, SECOND_MS } from '@waypost/model';
import { intervalMs } from '@waypost/catalog';
import type { SourceDeclaration } from '@waypost/model';
import { Backends } from '../backends';
import { retryDelayMs, spread } from '../backoff';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';

/** How long a crawl keeps its worker before it lets others have a turn. */
const TURN_MS = 30 * SECOND_MS;
const FIRST_RETRY_MS = 10 * SECOND_MS;
const LONGEST_RETRY_MS = 6 * HOUR_MS;

@Injectable()
export class ExternalCrawler {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  async crawl(crawl: RunningCrawl, declaration: SourceDeclaration): Promise<CrawlOutcome> {
    const { store, queues } = this.backends;
    const everyMs = declaration.every
      ? intervalMs(declaration.every, crawl.namedBy)
      : durationMs(crawl.settings.crawl.every);
    const documents = store.crawls.documents(crawl);
    const resolution = await resolveSource(
      { ...declaration, namedBy: crawl.namedBy },
      {
        outbound: this.outbound,
        cache: documents,
        limiter: queues.hostLimiter,
        memory: crawl.memory,
        startedAt: crawl.startedAt,
        force: crawl.forced,
        budgetMs: TURN_MS,
        everyMs,
        signal: crawl.signal,
        onProgress: (count) => (crawl.progress = count),
        isBlocked: await store.crawls.blockedDomains(),
      },
    );
    const { limits } = crawl.settings;
    if (resolution.outcome === 'read') await documents.keepOnly(resolution.inUse);
    else if (resolution.outcome !== 'yielded')
      await documents.keepWithin({ documents: limits.crawlDocuments, bytes: crawlBytes(limits) });
    await documents.save();

    if (resolution.outcome === 'yielded') {
      await store.schedule.yield(crawl, resolution.resumeInMs, crawl.progress);
      return 'yielded';
    }
    const { outcome, problems, trace } = resolution;
    if (resolution.outcome === 'failed') {
      const backoff = { firstMs: Math.min(everyMs, FIRST_RETRY_MS), longestMs: LONGEST_RETRY_MS };
      const nextInMs = retryDelayMs(backoff, crawl.failures, resolution.retryAfterMs);
      return (await store.crawls.commitUntouched(crawl, {
        failed: true,
        problems,
        trace,
        nextInMs,
      }))
        ? outcome
        : 'superseded';
    }

    const ending = {
      failed: false,
      problems,
      trace,
      memory: resolution.memory,
      nextInMs: Math.max(spread(everyMs), resolution.retryAfterMs ?? 0),
    };
    const holdMs = durationMs(crawl.settings.crawl.hold);
    const committed = await (resolution.outcome === 'read'
      ? store.crawls.commitExternal(crawl, {
          ...ending,
          evidence: resolution.evidence,
          holdMs,
          limits,
          memoryWith: (added) => withProblems(resolution.memory, added),
        })
      : store.crawls.commitUntouched(crawl, ending));
    return committed ? outcome : 'superseded';
  }
}
