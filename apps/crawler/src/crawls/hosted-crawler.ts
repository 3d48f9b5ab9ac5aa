import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { checkDescriptions, isPublishedElsewhere, upstreamsOf } from '@waypost/cards';
import {
  exchangeProblems,
  intervalMs,
  ownReadings,
  resolveDrift,
  reviewerOf,
  withSecretProblems,
  withUnreadLists,
} from '@waypost/catalog';
import type { HostedMemory } from '@waypost/catalog';
import { readHosted } from '@waypost/discovery';
import { HOSTED_PROTOCOLS, liveProtocols, SECOND_MS } from '@waypost/model';
import type { Readings, ServiceDeclaration } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { CrawlsRepository, DeclarationsRepository, ScheduleRepository } from '@waypost/store';
import type { HostedCrawl } from '@waypost/store';
import { retryDelayMs, toRoundTime, withJitter } from '../backoff';
import { delayedAccessProblems } from './delayed-access';
import type { Outdated } from './delayed-access';
import { compose, diffComposed, hasSameContent, render, withPin } from './render';
import type { CrawlOutcome, RunningCrawl } from './running-crawl';

const SECOND_READ_MS = 5 * SECOND_MS;
const LONGEST_RETRY_MS = 20 * SECOND_MS;

/** Reads a declared service, decides which readings to publish, and commits its rendered cards. */
@Injectable()
export class HostedCrawler {
  constructor(
    @Inject(CrawlsRepository) private readonly crawls: CrawlsRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(ScheduleRepository) private readonly schedule: ScheduleRepository,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  /** A service that does not answer is still published as declared, from its last good readings. */
  async crawl(crawl: RunningCrawl, declared: ServiceDeclaration): Promise<CrawlOutcome> {
    const { settings, signal } = crawl;
    const outbound = this.outbound.refusing(await this.declarations.requestRule(declared.name));
    const { resolved = { declaration: declared, problems: [] } } = crawl;
    const live = await readHosted(resolved.declaration, crawl.namedBy, {
      outbound,
      signal,
      host: settings.host,
      isPublishedElsewhere: (protocol) => isPublishedElsewhere(declared[protocol], settings),
    });
    if (signal.aborted) {
      await this.schedule.yield(crawl, 0, 0);
      return 'yielded';
    }

    // A card may name any endpoint, so what leads to another team's upstream is left out.
    const { declaration, read, remembered, ...permitted } = ownReadings(
      declared,
      { read: live.readings, remembered: crawl.memory as HostedMemory | undefined },
      await this.declarations.upstreamOwners(),
      (readings) => upstreamsOf({ declaration: declared, readings, settings }),
    );
    const published = await this.crawls.published(declaration.name);
    const { memory, drift } = resolveDrift(remembered, {
      addresses: Object.fromEntries(
        liveProtocols(declaration).map((protocol) => [protocol, declaration[protocol]?.url]),
      ),
      // What was read before an edit that adds readers is not for them.
      read: published?.pendingAccess
        ? read
        : withUnreadLists(read, { url: declaration.mcp?.url, problems: live.problems }, remembered),
      // An edit that adds readers takes effect only with content from this crawl, so that
      // content is accepted without a second read.
      forced: crawl.forced || published?.pendingAccess !== undefined,
      review: reviewerOf({ declaration, namedBy: crawl.namedBy }, settings) !== undefined,
      approvedDigest: crawl.approvedDrift,
      now: new Date().toISOString(),
      hash: (text) => createHash('sha256').update(text).digest('hex'),
      compare(...sides: [Readings, Readings]) {
        const [before, after] = sides.map((readings) => compose(declaration, readings, settings));
        return before && after ? diffComposed(before, after) : [];
      },
    });
    const composed = compose(declaration, memory.accepted, settings);
    const toPublish = composed && withPin(composed, declaration, published, settings);
    const rendered = toPublish && (await render(toPublish, declaration, published, crawl));

    // Why the content to publish is not what this crawl read. While it is not, access stays as it is.
    let outdated: Outdated | undefined;
    if (!toPublish || HOSTED_PROTOCOLS.some((each) => memory.accepted[each] && !read[each]))
      outdated = 'unread';
    else if (published?.pendingAccess && !hasSameContent(toPublish, composed)) outdated = 'pinned';
    else if (drift) outdated = 'review';
    // Problems quote the content, which a new owner may not see yet.
    const hideProblems = outdated && published?.pendingAccess === 'owner';

    const failed = live.failed.length > 0 || permitted.problems.length > 0;
    const everyMs = declaration.every
      ? intervalMs(declaration.every, crawl.namedBy)
      : intervalMs(settings.defaults.every, 'operator');
    const dueMs = failed
      ? retryDelayMs({ firstMs: SECOND_MS, longestMs: LONGEST_RETRY_MS }, crawl.failures)
      : toRoundTime(withJitter(everyMs));
    // A new difference is confirmed by an early second read. There is no early third one, since
    // some servers never give the same answer twice.
    const needsSecondRead = memory.unconfirmed && !remembered?.unconfirmed;
    const result: HostedCrawl = {
      failed,
      rendered,
      drift,
      memory,
      outdated: outdated !== undefined,
      withdrawn: permitted.lost && !toPublish,
      problems: [
        ...withSecretProblems(live.problems, resolved),
        ...permitted.problems,
        ...exchangeProblems(declaration, crawl.namedBy, settings),
        ...delayedAccessProblems(published?.pendingAccess, outdated),
        ...(hideProblems || !toPublish
          ? []
          : [...toPublish.problems, ...checkDescriptions(toPublish.service, declaration)]),
      ],
      trace: live.trace,
      nextInMs: Math.min(dueMs, needsSecondRead ? SECOND_READ_MS : Infinity),
    };
    const committed =
      published?.isSettled && !rendered && !drift && !result.withdrawn
        ? await this.crawls.commitUntouched(crawl, result)
        : await this.crawls.commitHosted(crawl, declaration.name, result);
    if (!committed) return 'superseded';
    if (failed) return 'failed';
    return rendered ? 'read' : 'unchanged';
  }
}
