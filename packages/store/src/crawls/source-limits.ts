import { setImmediate as nextTurn } from 'node:timers/promises';
import { jsonBytes } from '@waypost/model';
import { latestFirst, serviceSizeProblem } from '@waypost/catalog';
import type { Limits, Listing, Problem } from '@waypost/model';
import { contentOf } from '../services/content';
import type { Content } from '../services/content';
import type { Placed } from '../services/service-rows';
import type { Known, Reconciled } from './reconcile';

type SourceLimit = 'sourceBytes' | 'sourceServices' | 'serviceVersions';

const UNITS: Record<SourceLimit, string> = {
  sourceBytes: 'bytes for one source',
  sourceServices: 'services for one source',
  serviceVersions: 'versions of one identifier',
};
const MAX_SERVICE_PROBLEMS = 20;
const TURN_MS = 10;

/** Decides what one commit may store, and remembers what it left out. */
export class SourceLimits {
  /** Listed but left out, so that their absence from the contents proves nothing. */
  readonly unreadIdentifiers: string[] = [];
  readonly #tooLarge: Problem[] = [];
  readonly #unmeasured = new Map<SourceLimit, number>();

  constructor(private readonly limits: Limits) {}

  /** The listings that fit in memory as rows. It takes turns, since an embedded server answers HTTP on this thread. */
  async contentsOf(listings: Listing[]): Promise<Content[]> {
    const contents: Content[] = [];
    let bytes = 0;
    let turnEnds = performance.now() + TURN_MS;
    for (const listing of listings) {
      if (performance.now() > turnEnds) {
        await nextTurn();
        turnEnds = performance.now() + TURN_MS;
      }
      const full = bytes > this.limits.sourceBytes;
      const problem = full ? undefined : serviceSizeProblem(listing.service, this.limits);
      if (full) increment(this.#unmeasured, 'sourceBytes');
      if (problem && this.#tooLarge.length < MAX_SERVICE_PROBLEMS) this.#tooLarge.push(problem);
      if (full || problem) {
        this.unreadIdentifiers.push(listing.service.identifier);
        continue;
      }
      const content = contentOf(listing);
      bytes += bytesOf(content);
      contents.push(content);
    }
    return contents;
  }

  /**
   * Takes out of a plan the additions and the growth that there is no room for. What is stored
   * counts, listed or not, or a source could add to it without end by never being read whole.
   */
  admit(
    plan: Reconciled,
    known: Known[],
    storedBytes: ReadonlyMap<string, number>,
  ): { plan: Reconciled; problems: Problem[] } {
    const { limits } = this;
    const leftOut = new Map(this.#unmeasured);
    const removed = new Set(plan.remove);
    const versions = new Map<string, number>();
    let services = known.length - removed.size;
    let bytes = 0;
    for (const { id, identifier_key } of known) {
      if (removed.has(id)) continue;
      increment(versions, identifier_key);
      bytes += storedBytes.get(id) ?? 0;
    }

    const refused = new Set<string>();
    const refuse = (id: string, limit: SourceLimit): void => {
      refused.add(id);
      increment(leftOut, limit);
    };
    for (const { id, content } of plan.update) {
      const growth = bytesOf(content) - (storedBytes.get(id) ?? 0);
      if (growth > 0 && bytes + growth > limits.sourceBytes) refuse(id, 'sourceBytes');
      else bytes += growth;
    }
    const outdated = [...refused];
    for (const { id, content } of newestFirst(plan.add)) {
      const size = bytesOf(content);
      if ((versions.get(content.identifierKey) ?? 0) >= limits.serviceVersions)
        refuse(id, 'serviceVersions');
      else if (services >= limits.sourceServices) refuse(id, 'sourceServices');
      else if (bytes + size > limits.sourceBytes) refuse(id, 'sourceBytes');
      else {
        increment(versions, content.identifierKey);
        services++;
        bytes += size;
      }
    }

    const problems = [...leftOut].map(([limit, count]): Problem => ({
      severity: 'error',
      code: 'source-limit',
      path: '',
      message: `${count} of its services were not stored or updated: limits.${limit} allows ${limits[limit]} ${UNITS[limit]}.`,
    }));
    return {
      plan: {
        ...plan,
        add: plan.add.filter(({ id }) => !refused.has(id)),
        update: plan.update.filter(({ id }) => !refused.has(id)),
        // What is still stored was read under the narrower visibility.
        reveal: plan.reveal.filter((id) => !refused.has(id)),
        keep: [...plan.keep, ...outdated],
      },
      problems: [...problems, ...this.#tooLarge],
    };
  }
}

function bytesOf({ json, listing }: Content): number {
  return Buffer.byteLength(json) + jsonBytes(listing.via);
}

function increment<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Each identifier's newest version, then each one's next, so that old versions are left out first. */
function newestFirst(additions: Placed[]): Placed[] {
  const byIdentifier = new Map<string, Placed[]>();
  for (const placed of additions) {
    const key = placed.content.identifierKey;
    if (!byIdentifier.get(key)?.push(placed)) byIdentifier.set(key, [placed]);
  }
  const ranks: Placed[][] = [];
  for (const versions of byIdentifier.values()) {
    versions.sort((a, b) => latestFirst(a.content.listing.service, b.content.listing.service));
    for (const [rank, placed] of versions.entries()) (ranks[rank] ??= []).push(placed);
  }
  return ranks.flat();
}
