import { DAY_MS } from '@waypost/model';
import { affectsWholeHost } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Crawl, FailedRead, ParsedDocument, ReadResult } from '../documents/crawl';
import type { CrawlMemory, KnownRoot } from './memory';
import { isCatalog, readRoot } from './search';
import { searchSource } from './search-source';

export interface RootOptions {
  url: URL;
  live: boolean;
  memory?: CrawlMemory;
  /** Whether it is time to search for roots besides the known ones. */
  searchDue: boolean;
  everyMs: number;
}

export interface Roots {
  roots: ParsedDocument[];
  /** Known roots that fail now. The services that they listed are kept. */
  lost: FailedRead[];
  knownRoots: KnownRoot[];
  searchAt: number;
}

const SEARCH_EVERY_MS = { withCatalog: 7 * DAY_MS, without: DAY_MS };
const GRACE_MS = DAY_MS;
const GRACE_CRAWLS = 3;

/** The documents at which a crawl starts: those that worked last time, or else what a search finds. */
export async function findRoots(
  crawl: Crawl,
  { url, live, memory, searchDue, everyMs }: RootOptions,
): Promise<Roots | { url: string; failure: FetchFailure }> {
  const known = memory?.knownRoots ?? [];
  const reads = await crawl.scheduler.map(known, ({ request }) => readRoot(crawl, request));
  const working = reads.filter((read) => read.ok);
  const failing = reads.filter((read) => !read.ok);
  const [cause] = failing.map(({ request, failure }) => ({ url: request.url, failure }));
  const searchIsPointless = failing.every(
    ({ failure }) => affectsWholeHost(failure) || failure.code === 'needs-auth',
  );
  if (cause && working.length === 0 && searchIsPointless) return cause;

  const newlyGone = known.some((root, at) => root.lostAt === undefined && isGone(reads[at]));
  const searching = searchDue || working.length === 0 || newlyGone;
  const search = searching ? await searchSource(crawl, url, live) : undefined;
  const found = search?.roots ?? [];
  // A new catalog takes over from cards that were found without one.
  const kept = search?.hasCatalog
    ? working.filter(({ reading }) => reading.kind === 'catalog')
    : working;
  const added = found.filter(
    ({ response }) => !kept.some((one) => one.response.digest === response.digest),
  );
  const roots = [...kept, ...added];
  if (search && roots.length === 0) return cause ?? search.cause();
  search?.reportBroken();

  // Cards at the usual paths do not prove that a missing catalog's other services are gone.
  const lostCatalog = known.some((root) => root.catalog) && !roots.some(isCatalog);
  const graceEnds = (memory?.confirmedAt ?? 0) + Math.max(GRACE_MS, GRACE_CRAWLS * everyMs);
  if (cause && lostCatalog && Date.now() < graceEnds) return cause;

  const replaced = lostCatalog || added.some(isCatalog);
  const lost = replaced ? [] : rootsInGracePeriod(known, reads);
  const searchEveryMs = SEARCH_EVERY_MS[roots.some(isCatalog) ? 'withCatalog' : 'without'];
  const searchAt =
    search?.isInconclusive && !roots.some(isCatalog) ? 0 : Date.now() + searchEveryMs;
  return {
    roots,
    lost: lost.map(({ read }) => read),
    knownRoots: [
      ...roots.map((root) => ({ request: root.request, catalog: isCatalog(root) })),
      ...lost.map(({ root }) => root),
    ],
    searchAt: search ? searchAt : (memory?.searchAt ?? 0),
  };
}

/**
 * The failing roots whose services are kept: for a day, or for as long as their host is failing.
 * A card that is not found gets no such time.
 */
function rootsInGracePeriod(
  known: KnownRoot[],
  reads: ReadResult[],
): { root: KnownRoot; read: FailedRead }[] {
  return known.flatMap((root, at) => {
    const read = reads[at];
    if (!read || read.ok || (isGone(read) && !root.catalog)) return [];
    const { lostAt = Date.now() } = root;
    const waiting = affectsWholeHost(read.failure) || Date.now() < lostAt + GRACE_MS;
    return waiting ? { root: { ...root, lostAt }, read } : [];
  });
}

function isGone(read: ReadResult | undefined): boolean {
  return read?.ok === false && read.failure.code === 'not-found';
}
