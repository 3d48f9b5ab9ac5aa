import type { Entry } from '../indexing/identity';
import type { IndexedService } from '../indexing/text-index';
import { inIdentifierOrder } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import { holdBackImitations, PROTECTED } from '../ranking/imitation';
import type { Ranked } from '../ranking/imitation';
import type { Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF } from '../ranking/relevance';
import type { Select } from './selection';

/** An estimate below this share of the bar does not turn out relevant. */
const HOPELESS = 0.6;
/** With a model everything is near something, so only the nearest are kept. */
const MAX_NEAR = 200;
/** So many get a full look, whichever page is asked for. The rest are ranked by their estimates. */
const FULL_LOOKS = 500;

export interface Found {
  service: IndexedService;
  entries: Entry[];
  score: number;
}

function bestFirst(a: Found & Ranked, b: Found & Ranked): number {
  return (
    b.score - a.score ||
    Number(b.service.record.hosted) - Number(a.service.record.hosted) ||
    serviceScore(b.match) - serviceScore(a.match) ||
    inIdentifierOrder(a.service, b.service)
  );
}

/** Each service that is found, the best first. */
export function ranked(ranker: Ranker, select: Select, includeNear: boolean): Found[] {
  const leading = new Map<IndexedService, Entry[]>();
  const rest: Found[] = [];
  for (const { service, estimate } of ranker.hostedShortlist()) {
    if (leading.size === PROTECTED || estimate < HOPELESS) break;
    const entries = select(service);
    if (entries.length > 0) leading.set(service, entries);
  }
  const hosted = new Set(leading.keys());
  let hopeless = 0;
  for (const estimated of ranker.shortlist()) {
    const { service, estimate } = estimated;
    if (estimate < HOPELESS && (!includeNear || hopeless === MAX_NEAR)) break;
    const entries = select(service);
    if (entries.length === 0 || hosted.has(service)) continue;
    if (estimate < HOPELESS) hopeless++;
    if (leading.size < FULL_LOOKS) leading.set(service, entries);
    else rest.push({ service, entries, score: ranker.roughScore(estimated) });
  }

  const looked = [...leading].map(([service, entries]) => {
    const match = ranker.match(service);
    return { service, entries, match, choice: choicesOf(match)[0], score: serviceScore(match) };
  });
  holdBackImitations(looked, ranker.need);
  looked.sort(bestFirst);

  // An estimate does not pass a relevant service that had a full look.
  const ceiling =
    looked.findLast(({ score }) => score >= RELEVANCE_CUTOFF)?.score ?? looked[0]?.score;
  for (const found of rest) found.score = Math.min(found.score, ceiling ?? 1);
  const least = includeNear ? NEAR_CUTOFF : RELEVANCE_CUTOFF;
  return [...looked, ...rest]
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score);
}
