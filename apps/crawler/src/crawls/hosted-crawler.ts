import { Inject, Injectable } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { readHosted } from '@waypost/discovery';
import { HOSTED_PROTOCOLS, liveProtocols, SECOND_MS } from '@waypost/model';
import { intervalMs } from '@waypost/catalog';
import type { Readings, ServiceDeclaration } from '@waypost/model';
import { Backends } from '../backends';
import { retryDelayMs, spread } from '../backoff';
import { settle } from './drift';
import type { HostedMemory } from './drift';
import { ownParts } from './own-upstreams';
import { compose, diffComposed, render, saysTheSame, withPin } from './render';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';
import { waitProblems } from './waiting';
import type { Outdated } from './waiting';

const SECOND_READ_MS = 5 * SECOND_MS;
const LONGEST_RETRY_MS = 20 * SECOND_MS;

@Injectable()
export class HostedCrawler {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  /** A service that does not answer is still published as declared, from its last good readings. */
  async crawl(crawl: RunningCrawl, whole: ServiceDeclaration): Promise<CrawlOutcome> {
    const { store } = this.backends;
    const { settings, signal } = crawl;
    const outbound = this.outbound.refusing(await store.declarations.requestRule(whole.name));
    const live = await readHosted(whole, crawl.namedBy, { outbound, signal });
    if (signal.aborted) {
      await store.schedule.yield(crawl, 0, 0);
      return 'yielded';
    }

    const { declaration, read, remembered, ...own } = ownParts(
      whole,
      { read: live.readings, remembered: crawl.memory as HostedMemory | undefined },
      await store.declarations.claims(),
      settings,
    );
    const published = await store.crawls.published(declaration.name);
    const { memory, drift } = settle(remembered, {
      addresses: Object.fromEntries(
        liveProtocols(declaration).map((protocol) => [protocol, declaration[protocol]?.url]),
      ),
      read,
      // New readers get only what is read now, so that must not wait for a second read.
      forced: crawl.forced || published?.waits !== undefined,
      review: (declaration.drift ?? settings.defaults.drift) === 'review',
      approvedDigest: crawl.approvedDrift,
      now: new Date().toISOString(),
      compare(...sides: [Readings, Readings]) {
        const [before, after] = sides.map((readings) => compose(declaration, readings, settings));
        return before && after ? diffComposed(before, after) : [];
      },
    });
    const composed = compose(declaration, memory.accepted, settings);
    const shown = composed && withPin(composed, published, settings);
    const rendered = shown && (await render(shown, declaration, published, crawl));

    let outdated: Outdated | undefined;
    if (!shown || HOSTED_PROTOCOLS.some((each) => memory.accepted[each] && !read[each]))
      outdated = 'unread';
    else if (published?.waits && !saysTheSame(shown, composed)) outdated = 'pinned';
    else if (drift) outdated = 'review';
    // Problems quote the content, which a new owner may not see yet.
    const hidden = outdated && published?.waits === 'owner';

    const failed = live.failed.length > 0 || own.problems.length > 0;
    const everyMs = declaration.every
      ? intervalMs(declaration.every, crawl.namedBy)
      : intervalMs(settings.defaults.every, 'operator');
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
      outdated: outdated !== undefined,
      withdrawn: own.lost && !shown,
      problems: [
        ...live.problems,
        ...own.problems,
        ...waitProblems(published?.waits, outdated),
        ...(hidden ? [] : (shown?.problems ?? [])),
      ],
      trace: live.trace,
      nextInMs: Math.min(dueMs, inDoubt ? SECOND_READ_MS : Infinity),
    });
    if (!committed) return 'superseded';
    if (failed) return 'failed';
    return rendered ? 'read' : 'unchanged';
  }
}
