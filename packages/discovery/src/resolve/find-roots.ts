import { DAY_MS } from '@waypost/model';
import type { Crawl, Read, Readable, Unread } from '../documents/crawl';
import { isHostTrouble } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Memory, Way } from './memory';
import { readWay } from './search';
import { searchSource } from './ways-in';

export interface RootOptions {
  url: URL;
  live: boolean;
  memory?: Memory;
  /** Whether it is time to look for ways in besides those remembered. */
  searchDue: boolean;
  everyMs: number;
}

export interface Roots {
  roots: Readable[];
  /** Remembered ways that fail now. What came through them stays. */
  lost: Unread[];
  ways: Way[];
  searchAt: number;
}

const SEARCH_EVERY_MS = { withCatalog: 7 * DAY_MS, without: DAY_MS };
const GRACE_MS = DAY_MS;
const GRACE_CRAWLS = 3;

/** The documents at which a crawl starts: those that worked last time, or else what a search finds. */
export async function findRoots(
  crawl: Crawl,
  { url, live, memory, searchDue, everyMs }: RootOptions,
): Promise<Roots | { url: string; miss: FetchFailure }> {
  const known = memory?.ways ?? [];
  const reads = await crawl.pace.map(known, ({ want }) => readWay(crawl, want));
  const working = reads.filter((read) => read.ok);
  const failing = reads.filter((read) => !read.ok);
  const [cause] = failing.map(({ want, miss }) => ({ url: want.url, miss }));
  const hopeless = failing.every(({ miss }) => isHostTrouble(miss) || miss.code === 'needs-auth');
  if (cause && working.length === 0 && hopeless) return cause;

  const newlyGone = known.some((way, at) => way.lostAt === undefined && isGone(reads[at]));
  const searching = searchDue || working.length === 0 || newlyGone;
  const search = searching ? await searchSource(crawl, url, live) : undefined;
  const found = search?.roots ?? [];
  // A new catalog takes over from cards that were found without one.
  const kept = search?.hasCatalog ? working.filter(isCatalog) : working;
  const added = found.filter(({ held }) => !kept.some((one) => one.held.digest === held.digest));
  const roots = [...kept, ...added];
  if (search && roots.length === 0) return cause ?? search.cause();
  search?.reportBroken();

  // A few cards at their usual paths are no proof that all else in a missing catalog is gone.
  const lostCatalog = known.some((way) => way.catalog) && !roots.some(isCatalog);
  const graceEnds = (memory?.confirmedAt ?? 0) + Math.max(GRACE_MS, GRACE_CRAWLS * everyMs);
  if (cause && lostCatalog && Date.now() < graceEnds) return cause;

  const replaced = lostCatalog || added.some(isCatalog);
  const lost = replaced ? [] : lostWays(known, reads);
  const everyAgainMs = SEARCH_EVERY_MS[roots.some(isCatalog) ? 'withCatalog' : 'without'];
  const searchAt = search?.isDoubtful && !roots.some(isCatalog) ? 0 : Date.now() + everyAgainMs;
  return {
    roots,
    lost: lost.map(({ read }) => read),
    ways: [
      ...roots.map((root) => ({ want: root.want, catalog: isCatalog(root) })),
      ...lost.map(({ way }) => way),
    ],
    searchAt: search ? searchAt : (memory?.searchAt ?? 0),
  };
}

/** A card that is gone from its path is withdrawn. Anything else gets a day, or its host's time. */
function lostWays(known: Way[], reads: Read[]): { way: Way; read: Unread }[] {
  return known.flatMap((way, at) => {
    const read = reads[at];
    if (!read || read.ok || (isGone(read) && !way.catalog)) return [];
    const { lostAt = Date.now() } = way;
    const waiting = isHostTrouble(read.miss) || Date.now() < lostAt + GRACE_MS;
    return waiting ? { way: { ...way, lostAt }, read } : [];
  });
}

function isGone(read: Read | undefined): boolean {
  return read?.ok === false && read.miss.code === 'not-found';
}

function isCatalog({ reading }: Readable): boolean {
  return reading.kind === 'catalog';
}
