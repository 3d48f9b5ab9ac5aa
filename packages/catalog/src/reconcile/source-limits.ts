import { jsonBytes } from '@waypost/model';
import type { Limits, Listing, Problem } from '@waypost/model';
import { latestFirst } from '../current/rank-listings';
import type { Reconciled } from './reconcile';
import type { IdentifiedContent, ServiceContent, StoredService } from './service-content';
import { serviceSizeProblem } from './service-size';

type SourceLimit = 'sourceBytes' | 'sourceServices' | 'serviceVersions';

const UNITS: Record<SourceLimit, string> = {
  sourceBytes: 'bytes for one source',
  sourceServices: 'services for one source',
  serviceVersions: 'versions of one identifier',
};
const MAX_SERVICE_PROBLEMS = 20;

/** Decides what one commit may store, and remembers what it left out. */
export class SourceLimits {
  /** Listed but left out, so that their absence from the contents proves nothing. */
  readonly unreadIdentifiers: string[] = [];
  readonly #tooLarge: Problem[] = [];
  readonly #unmeasured = new Map<SourceLimit, number>();

  #bytes = 0;

  constructor(
    private readonly limits: Limits,
    private readonly contentOf: (listing: Listing) => ServiceContent,
  ) {}

  /** The listing's content. Undefined when it is too large, or the earlier listings have used up the source's bytes. */
  accept(listing: Listing): ServiceContent | undefined {
    const full = this.#bytes > this.limits.sourceBytes;
    const problem = full ? undefined : serviceSizeProblem(listing.service, this.limits);
    if (full) increment(this.#unmeasured, 'sourceBytes');
    if (problem && this.#tooLarge.length < MAX_SERVICE_PROBLEMS) this.#tooLarge.push(problem);
    if (full || problem) {
      this.unreadIdentifiers.push(listing.service.identifier);
      return undefined;
    }
    const content = this.contentOf(listing);
    this.#bytes += bytesOf(content);
    return content;
  }

  /**
   * Takes out of a plan the additions and the growth that there is no room for. What is stored
   * counts, listed or not, or a source that is never read completely could grow without limit.
   */
  admit(
    plan: Reconciled,
    known: StoredService[],
    storedBytes: ReadonlyMap<string, number>,
  ): { plan: Reconciled; problems: Problem[] } {
    const { limits } = this;
    const leftOut = new Map(this.#unmeasured);
    const removed = new Set(plan.remove);
    const versions = new Map<string, number>();
    let services = known.length - removed.size;
    let bytes = 0;
    for (const { id, identifierKey } of known) {
      if (removed.has(id)) continue;
      increment(versions, identifierKey);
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

function bytesOf({ bytes, listing }: ServiceContent): number {
  return bytes + jsonBytes(listing.via);
}

function increment<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Each identifier's newest version, then each one's next, so that old versions are left out first. */
function newestFirst(additions: IdentifiedContent[]): IdentifiedContent[] {
  const byIdentifier = new Map<string, IdentifiedContent[]>();
  for (const addition of additions) {
    const key = addition.content.identifierKey;
    if (!byIdentifier.get(key)?.push(addition)) byIdentifier.set(key, [addition]);
  }
  const ranks: IdentifiedContent[][] = [];
  for (const versions of byIdentifier.values()) {
    versions.sort((a, b) => latestFirst(a.content.listing.service, b.content.listing.service));
    for (const [rank, addition] of versions.entries()) (ranks[rank] ??= []).push(addition);
  }
  return ranks.flat();
}
