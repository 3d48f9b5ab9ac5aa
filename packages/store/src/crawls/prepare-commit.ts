import { setImmediate } from 'node:timers/promises';
import { SourceLimits } from '@waypost/catalog';
import type { reconcile, ServiceContent } from '@waypost/catalog';
import { limitsSchema } from '@waypost/model';
import type { Evidence, JsonObject, Limits, Listing, Problem } from '@waypost/model';
import { derivedId } from '../schema/sql';
import type { Blocklist } from '../services/blocks';
import { contentOf } from '../services/content';
import type { CrawlClaim } from './claims';
import type { SourceDocuments } from './documents';
import type { CrawlResult, LockedSource } from './finish';

const YIELD_EVERY_MS = 10;

export interface ExternalCrawl extends CrawlResult {
  evidence: Evidence;
  holdMs: number;
  /** Those that are not yet saved are saved no later than the commit. */
  documents?: SourceDocuments;
  /** Default: those of a configuration that sets none. */
  limits?: Limits;
  /** The memory to keep in place of `memory`, when a limit adds problems that later crawls must repeat. */
  memoryWith?: (problems: Problem[]) => JsonObject;
}

/** A crawl with all that can be worked out before its transaction. */
export interface ExternalCommit {
  claim: CrawlClaim;
  crawl: ExternalCrawl;
  limits: Limits;
  sourceLimits: SourceLimits;
  listed: ServiceContent[];
  evidence: Evidence;
}

export async function prepareCommit(
  claim: CrawlClaim,
  crawl: ExternalCrawl,
): Promise<ExternalCommit> {
  const { limits = limitsSchema.parse({}) } = crawl;
  const sourceLimits = new SourceLimits(limits, contentOf);
  const listed = await acceptedContents(sourceLimits, crawl.evidence.listings);
  const unreadIdentifiers = [
    ...crawl.evidence.unreadIdentifiers,
    ...sourceLimits.unreadIdentifiers,
  ];
  const evidence = { ...crawl.evidence, unreadIdentifiers };
  return { claim, crawl, limits, sourceLimits, listed, evidence };
}

/** What `reconcile` compares with the stored services. */
export function crawledBy(
  { listed, evidence }: ExternalCommit,
  source: LockedSource,
  blocklist: Blocklist,
): Parameters<typeof reconcile>[1] {
  return {
    sourceId: source.id,
    deriveId: (...parts) => derivedId('svc', ...parts),
    contents: listed.filter((content) => !blocklist.hasContent(content)),
    evidence,
    holdTotal: source.hold_total,
    visibility: source.visibility,
  };
}

/** Adds the problems that the source's limits caused. */
export function resultWith(crawl: ExternalCrawl, problems: Problem[]): CrawlResult {
  return {
    ...crawl,
    problems: [...problems, ...crawl.problems],
    memory: crawl.memoryWith?.(problems) ?? crawl.memory,
  };
}

/** Yields to the event loop now and then, since an embedded server answers HTTP on this thread. */
async function acceptedContents(
  limits: SourceLimits,
  listings: Listing[],
): Promise<ServiceContent[]> {
  const contents: ServiceContent[] = [];
  let yieldAt = performance.now() + YIELD_EVERY_MS;
  for (const listing of listings) {
    if (performance.now() > yieldAt) {
      await setImmediate();
      yieldAt = performance.now() + YIELD_EVERY_MS;
    }
    const content = limits.accept(listing);
    if (content) contents.push(content);
  }
  return contents;
}
