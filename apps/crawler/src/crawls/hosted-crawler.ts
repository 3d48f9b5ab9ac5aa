import { Inject, Injectable } from '@nestjs/common';
import { Outbound, readHosted } from '@waypost/discovery';
import { durationMs, liveProtocols, SECOND_MS } from '@waypost/model';
import type { Readings, ServiceDeclaration } from '@waypost/model';
import { Backends } from '../backends';
import { retryDelayMs, spread } from '../backoff';
import { settle } from './drift';
import type { HostedMemory } from './drift';
import { compose, diffComposed, render } from './render';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';

const SECOND_READ_MS = 5 * SECOND_MS;
const LONGEST_RETRY_MS = 20 * SECOND_MS;

@Injectable()
export class HostedCrawler {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  /** A service that does not answer is still published as declared, from its last good readings. */
  async crawl(crawl: RunningCrawl, declaration: ServiceDeclaration): Promise<CrawlOutcome> {
    const { store } = this.backends;
    const { settings, signal } = crawl;
    const live = await readHosted(declaration, crawl.namedBy, { outbound: this.outbound, signal });
    if (signal.aborted) {
      await store.schedule.yield(crawl, 0, 0);
      return 'yielded';
    }

    const remembered = crawl.memory as HostedMemory | undefined;
    const { memory, drift } = settle(remembered, {
      addresses: Object.fromEntries(
        liveProtocols(declaration).map((protocol) => [protocol, declaration[protocol]?.url]),
      ),
      read: live.readings,
      forced: crawl.forced,
      review: (declaration.drift ?? settings.defaults.drift) === 'review',
      approvedDigest: crawl.approvedDrift,
      now: new Date().toISOString(),
      compare(...sides: [Readings, Readings]) {
        const [before, after] = sides.map((readings) => compose(declaration, readings, settings));
        return before && after ? diffComposed(before, after) : [];
      },
    });
    const composed = compose(declaration, memory.accepted, settings);
    const rendered =
      composed &&
      (await render(composed, declaration, await store.crawls.published(declaration.name), crawl));

    const failed = live.failed.length > 0;
    const everyMs = durationMs(declaration.every ?? settings.defaults.every);
    const dueMs = failed
      ? retryDelayMs({ firstMs: SECOND_MS, longestMs: LONGEST_RETRY_MS }, crawl.failures)
      : spread(everyMs);
    // Only once in a row: some servers never give the same answer twice.
    const inDoubt = memory.unconfirmed && !remembered?.unconfirmed;
    const committed = await store.crawls.commitHosted(crawl, declaration.name, {
      failed,
      rendered,
      drift,
      memory,
      problems: [...live.problems, ...(composed?.problems ?? [])],
      trace: live.trace,
      nextInMs: Math.min(dueMs, inDoubt ? SECOND_READ_MS : Infinity),
    });
    if (!committed) return 'superseded';
    if (failed) return 'failed';
    return rendered ? 'read' : 'unchanged';
  }
}
