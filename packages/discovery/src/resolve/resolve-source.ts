import { DAY_MS, parseHttpUrl, sameJson, sourceUrl } from '@waypost/model';
import type { Evidence, Problem, Trace } from '@waypost/model';
import { problemOf } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import { Crawl } from '../documents/crawl';
import { stateOf } from '../documents/fetch-request';
import { CrawlYielded } from '../documents/request-scheduler';
import { collectEvidence } from './collect-evidence';
import { EvidenceCollector } from './evidence-collector';
import { findRoots } from './find-roots';
import { digestOfChecks, parseMemory, serializeMemory, withinSizeLimit } from './memory';
import type { CrawlMemory } from './memory';
import { changesSince, isRegistryPage, nextSince } from './registry';
import type { Resolution, ResolvableSource, ResolveOptions } from './resolution';

/** Reads an external source, or finds that it has not changed since `memory` was committed. */
export async function resolveSource(
  source: ResolvableSource,
  options: ResolveOptions,
): Promise<Resolution> {
  const resolver = new Resolver(source, options);
  try {
    return await resolver.resolve();
  } catch (error) {
    if (!(error instanceof CrawlYielded)) throw error;
    await resolver.crawl.fetcher.cache.flush();
    return { outcome: 'yielded', resumeInMs: error.resumeInMs };
  }
}

class Resolver {
  readonly crawl: Crawl;
  private readonly url: URL;
  private readonly memory?: CrawlMemory;
  /** The release and the settings of this crawl. If the last one's differ, all is read again. */
  private readonly conditions: string;

  constructor(
    private readonly source: ResolvableSource,
    private readonly options: ResolveOptions,
  ) {
    const { namedBy, headers, live } = source;
    const { outbound, robots = 'obey' } = options;
    const {
      version,
      settings: { limits, network },
    } = outbound;
    this.url = new URL(sourceUrl(source.url) ?? source.url);
    const client = outbound.clientFor({ namedBy, url: this.url.href, headers });
    this.crawl = new Crawl({ ...options, robots, client, limits, version });
    this.memory = parseMemory(options.memory);
    const { documentBytes, documentDepth, crawlDocuments, catalogDepth } = limits;
    const readLimits = [
      documentBytes,
      documentDepth,
      crawlDocuments,
      catalogDepth,
      network.internet,
    ];
    const storageLimits = Object.entries(limits).filter(([name]) =>
      /^(?:service|source|repeated)/.test(name),
    );
    this.conditions = JSON.stringify([version, live, readLimits, storageLimits]);
  }

  async resolve(): Promise<Resolution> {
    const { memory, options } = this;
    const { policy } = this.crawl.fetcher;
    const blocked = policy.blocked(this.url);
    if (blocked) return this.failed({ url: this.url.href, failure: blocked });

    const robotsCatalogs = (await policy.robots(this.url)).catalogs.slice(0, 5);
    // A search tries every well-known place again. Otherwise the crawl starts at the known roots.
    const searchDue =
      !memory ||
      Date.now() >= memory.searchAt ||
      !sameJson(robotsCatalogs, memory.announced) ||
      (options.force === true && !memory.knownRoots.some(({ catalog }) => catalog));
    if (memory && !searchDue && !options.force && memory.conditions === this.conditions) {
      if (memory.registry) return this.readChanges(memory, memory.registry);
      if (await this.isUnchanged(memory)) return this.unchanged(memory);
    }
    return this.readAll(robotsCatalogs, searchDue);
  }

  /** Compares with what was committed. The cache may be ahead of that, after a crash. */
  private async isUnchanged({
    rereadAt,
    hosts,
    checks,
    knownRoots,
  }: CrawlMemory): Promise<boolean> {
    if (Date.now() >= rereadAt || hosts.some((host) => this.options.isBlocked?.(host)))
      return false;
    const { fetcher, scheduler } = this.crawl;
    let same = true;
    // The roots are checked first: a changed catalog may no longer list the rest.
    for (const group of [checks.slice(0, knownRoots.length), checks.slice(knownRoots.length)]) {
      await scheduler.map(group, async ({ request, state }) => {
        if (same && stateOf(await fetcher.get(request)) !== state) same = false;
      });
    }
    return same;
  }

  private async readAll(announced: string[], searchDue: boolean): Promise<Resolution> {
    const {
      crawl,
      url,
      memory,
      source: { live },
    } = this;
    const everyMs = this.options.everyMs ?? 0;
    const found = await findRoots(crawl, { url, live: live ?? true, memory, searchDue, everyMs });
    if ('failure' in found) return this.failed(found);

    const { roots, lost, knownRoots, searchAt } = found;
    const registry = roots.find(isRegistryPage);
    const collector = new EvidenceCollector(crawl, live ?? !registry);
    for (const { request } of knownRoots) await crawl.use(request);
    for (const read of lost) collector.unread(read);
    collector.needsDailyReread = lost.length > 0;
    const evidence = await collectEvidence(collector, roots);
    const isWholeRegistry = registry && evidence.complete && knownRoots.length === 1;
    const since = isWholeRegistry ? nextSince(registry, evidence.listings) : undefined;
    return this.changed(evidence, collector, {
      knownRoots,
      searchAt,
      announced,
      registry: since ? { since } : undefined,
    });
  }

  /** Asks a registry for what changed. Its whole list is read again when the next search is due. */
  private async readChanges(
    memory: CrawlMemory,
    known: NonNullable<CrawlMemory['registry']>,
  ): Promise<Resolution> {
    const { crawl } = this;
    const list = memory.knownRoots[0]?.request.url ?? this.url.href;
    const first = await crawl.read(changesSince(list, known.since));
    if (!first.ok || !isRegistryPage(first)) return this.readAll(memory.announced, false);

    const collector = new EvidenceCollector(crawl, this.source.live ?? false);
    const evidence = await collectEvidence(collector, [first], list);
    const { listings, withdrawn, complete } = evidence;
    const changes = digestOfChecks([...crawl.uses.values()]);
    const isEmpty = listings.length === 0 && withdrawn.length === 0;
    if (complete && (isEmpty || changes === known.changes)) return this.unchanged(memory);
    const since = (complete && nextSince(first, listings, known.since)) || known.since;
    return this.changed({ ...evidence, complete: false, changesOnly: complete }, collector, {
      ...memory,
      registry: { since, changes },
    });
  }

  /** The result of a crawl that has evidence to commit, with the memory for the next one. */
  private changed(
    evidence: Evidence,
    { needsDailyReread }: EvidenceCollector,
    learned: Pick<CrawlMemory, 'knownRoots' | 'searchAt' | 'announced' | 'registry'>,
  ): Resolution {
    const { uses, fetcher } = this.crawl;
    const finished = this.finished('read');
    const uncheckedHosts = [...uses].flatMap(([key, check]) =>
      check ? [] : (parseHttpUrl(key)?.hostname ?? []),
    );
    const memory: CrawlMemory = {
      ...learned,
      conditions: this.conditions,
      confirmedAt: Date.now(),
      checks: learned.registry ? [] : [...uses.values()].filter((check) => check !== undefined),
      rereadAt: needsDailyReread ? Date.now() + DAY_MS : learned.searchAt,
      hosts: [...new Set(uncheckedHosts)],
      problems: finished.problems,
    };
    const inUse = [...uses.keys(), ...fetcher.policy.robotsUrls()];
    return {
      outcome: 'read',
      evidence,
      memory: withinSizeLimit(serializeMemory(memory)),
      inUse,
      ...finished,
    };
  }

  private unchanged(memory: CrawlMemory): Resolution {
    const confirmed = serializeMemory({ ...memory, confirmedAt: Date.now() });
    return {
      outcome: 'unchanged',
      memory: confirmed,
      ...this.finished('unchanged'),
      problems: memory.problems,
    };
  }

  private failed({ url, failure }: { url: string; failure: FetchFailure }): Resolution {
    this.crawl.log.report([problemOf(failure, url)], { url });
    return { outcome: 'failed', ...this.finished('failed'), retryAfterMs: failure.retryAfterMs };
  }

  private finished(outcome: Trace['outcome']): {
    problems: Problem[];
    trace: Trace;
    retryAfterMs?: number;
  } {
    const { log, fetcher } = this.crawl;
    return {
      problems: log.problems(),
      trace: log.trace(outcome),
      retryAfterMs: fetcher.policy.breaker.pausesMs.get(this.url.origin),
    };
  }
}
