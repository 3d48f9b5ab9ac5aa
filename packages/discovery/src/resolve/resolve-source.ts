import { digestOf } from '@waypost/cards';
import { DAY_MS, parseHttpUrl, sameJson, sourceUrl } from '@waypost/model';
import type { Evidence, Problem, Trace } from '@waypost/model';
import { Crawl } from '../documents/crawl';
import { problemOf } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import { Yielded } from '../documents/pace';
import { stateOf } from '../documents/want';
import { findRoots } from './find-roots';
import { gather } from './gather';
import { Gathering } from './gathering';
import { bounded, recall } from './memory';
import type { Memory } from './memory';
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
    if (!(error instanceof Yielded)) throw error;
    await resolver.crawl.documents.shelf.flush();
    return { outcome: 'yielded', resumeInMs: error.resumeInMs };
  }
}

class Resolver {
  readonly crawl: Crawl;
  private readonly url: URL;
  private readonly memory?: Memory;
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
    this.memory = recall(options.memory);
    const { documentBytes, documentDepth, crawlDocuments, catalogDepth } = limits;
    const bounds = [documentBytes, documentDepth, crawlDocuments, catalogDepth, network.internet];
    const stored = Object.entries(limits).filter(([name]) =>
      /^(?:service|source|repeated)/.test(name),
    );
    this.conditions = JSON.stringify([version, live, bounds, stored]);
  }

  async resolve(): Promise<Resolution> {
    const { memory, options } = this;
    const { gate } = this.crawl.documents;
    const blocked = gate.blocked(this.url);
    if (blocked) return this.failed({ url: this.url.href, miss: blocked });

    const announced = (await gate.robots(this.url)).catalogs.slice(0, 5);
    const searchDue =
      !memory ||
      Date.now() >= memory.searchAt ||
      !sameJson(announced, memory.announced) ||
      (options.force === true && !memory.ways.some(({ catalog }) => catalog));
    if (memory && !searchDue && !options.force && memory.conditions === this.conditions) {
      if (memory.registry) return this.readChanges(memory, memory.registry);
      if (await this.isUnchanged(memory)) return this.unchanged(memory);
    }
    return this.readAll(announced, searchDue);
  }

  /** Judged against what was committed. The cache may be ahead of that, after a crash. */
  private async isUnchanged({ rereadAt, hosts, checks, ways }: Memory): Promise<boolean> {
    if (Date.now() >= rereadAt || hosts.some((host) => this.options.isBlocked?.(host)))
      return false;
    const { documents, pace } = this.crawl;
    let same = true;
    // The ways go first and alone: a changed catalog may no longer list the rest.
    for (const group of [checks.slice(0, ways.length), checks.slice(ways.length)]) {
      await pace.map(group, async ({ want, state }) => {
        if (same && stateOf(await documents.get(want)) !== state) same = false;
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
    if ('miss' in found) return this.failed(found);

    const { roots, lost, ways, searchAt } = found;
    const registry = roots.find(isRegistryPage);
    const gathering = new Gathering(crawl, live ?? !registry);
    for (const { want } of ways) await crawl.use(want);
    for (const read of lost) gathering.unread(read);
    gathering.perishable = lost.length > 0;
    const evidence = await gather(gathering, roots);
    const whole = registry && evidence.complete && ways.length === 1;
    const since = whole ? nextSince(registry, evidence.listings) : undefined;
    return this.read(evidence, gathering, {
      ways,
      searchAt,
      announced,
      registry: since ? { since } : undefined,
    });
  }

  /** Asks a registry for what changed. Its whole list is read again when the next search is due. */
  private async readChanges(
    memory: Memory,
    known: NonNullable<Memory['registry']>,
  ): Promise<Resolution> {
    const { crawl } = this;
    const list = memory.ways[0]?.want.url ?? this.url.href;
    const first = await crawl.read(changesSince(list, known.since));
    if (!first.ok || !isRegistryPage(first)) return this.readAll(memory.announced, false);

    const gathering = new Gathering(crawl, this.source.live ?? false);
    const evidence = await gather(gathering, [first], list);
    const { listings, withdrawn, complete } = evidence;
    const changes = digestOf(JSON.stringify([...crawl.uses.values()]));
    const nothing = listings.length === 0 && withdrawn.length === 0;
    if (complete && (nothing || changes === known.changes)) return this.unchanged(memory);
    const since = (complete && nextSince(first, listings, known.since)) || known.since;
    return this.read({ ...evidence, complete: false, changesOnly: complete }, gathering, {
      ...memory,
      registry: { since, changes },
    });
  }

  private read(
    evidence: Evidence,
    { perishable }: Gathering,
    learned: Pick<Memory, 'ways' | 'searchAt' | 'announced' | 'registry'>,
  ): Resolution {
    const { uses, documents } = this.crawl;
    const finished = this.finished('read');
    const pinned = [...uses].flatMap(([key, check]) =>
      check ? [] : (parseHttpUrl(key)?.hostname ?? []),
    );
    const memory: Memory = {
      ...learned,
      conditions: this.conditions,
      confirmedAt: Date.now(),
      checks: learned.registry ? [] : [...uses.values()].filter((check) => check !== undefined),
      rereadAt: perishable ? Date.now() + DAY_MS : learned.searchAt,
      hosts: [...new Set(pinned)],
      problems: finished.problems,
    };
    const inUse = [...uses.keys(), ...documents.gate.robotsUrls()];
    return { outcome: 'read', evidence, memory: bounded(memory), inUse, ...finished };
  }

  private unchanged(memory: Memory): Resolution {
    const confirmed = { ...memory, confirmedAt: Date.now() };
    return {
      outcome: 'unchanged',
      memory: confirmed,
      ...this.finished('unchanged'),
      problems: memory.problems,
    };
  }

  private failed({ url, miss }: { url: string; miss: FetchFailure }): Resolution {
    this.crawl.log.report([problemOf(miss, url)], { url });
    return { outcome: 'failed', ...this.finished('failed'), retryAfterMs: miss.retryAfterMs };
  }

  private finished(outcome: Trace['outcome']): {
    problems: Problem[];
    trace: Trace;
    retryAfterMs?: number;
  } {
    const { log, documents } = this.crawl;
    return {
      problems: log.problems(),
      trace: log.trace(outcome),
      retryAfterMs: documents.gate.hosts.pausesMs.get(this.url.origin),
    };
  }
}
