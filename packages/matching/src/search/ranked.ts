import { inIdentifierOrder } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import { capImitations, PROTECTED } from '../ranking/imitation';
import type { Ranked } from '../ranking/imitation';
import type { Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF } from '../ranking/relevance';
import { byScore, merged } from './matches';
import type { Matches } from './matches';
import type { Selection } from './selection';

/** An estimate below this share of the threshold does not turn out relevant. */
const LEAST_RELEVANT_ESTIMATE = 0.6;
/** With a model everything is near something, so only the nearest are kept. */
const MAX_NEAR = 200;
/** So many are scored in full, whichever page is asked for. The rest are ranked by their estimates. */
const FULLY_SCORED = 500;

function bestFirst(a: Ranked, b: Ranked): number {
  return (
    b.score - a.score ||
    Number(b.match.service.record.hosted) - Number(a.match.service.record.hosted) ||
    serviceScore(b.match) - serviceScore(a.match) ||
    inIdentifierOrder(a.match.service, b.match.service)
  );
}

/** The places in the view of those that are scored in full, and the rest with their rough scores. */
function shortlisted(
  ranker: Ranker,
  view: View,
  selection: Selection,
  includeNear: boolean,
): { leading: number[]; rest: Matches } {
  const leading: number[] = [];
  const isLeading = new Uint8Array(view.serviceDocs.length);
  for (const place of ranker.hostedShortlist()) {
    if (leading.length === PROTECTED || ranker.estimate(place) < LEAST_RELEVANT_ESTIMATE) break;
    if (selection.count(view.serviceDocs[place]!) === 0) continue;
    leading.push(place);
    isLeading[place] = 1;
  }
  const places = ranker.shortlist();
  const [serviceDocs, scores] = [new Int32Array(places.length), new Float64Array(places.length)];
  let count = 0;
  for (let at = 0, irrelevant = 0; at < places.length; at++) {
    const place = places[at]!;
    const isIrrelevant = ranker.estimate(place) < LEAST_RELEVANT_ESTIMATE;
    if (isIrrelevant && (!includeNear || irrelevant === MAX_NEAR)) break;
    if (isLeading[place] || selection.count(view.serviceDocs[place]!) === 0) continue;
    if (isIrrelevant) irrelevant++;
    if (leading.length < FULLY_SCORED) leading.push(place);
    else {
      serviceDocs[count] = view.serviceDocs[place]!;
      scores[count++] = ranker.roughScore(place);
    }
  }
  return {
    leading,
    rest: { serviceDocs: serviceDocs.subarray(0, count), scores: scores.subarray(0, count) },
  };
}

export function ranked(
  ranker: Ranker,
  view: View,
  selection: Selection,
  includeNear: boolean,
): Matches {
  const { leading, rest } = shortlisted(ranker, view, selection, includeNear);
  const scored = leading.map((place): Ranked => {
    const match = ranker.match(view.services[place]!);
    return { match, choice: choicesOf(match)[0], score: serviceScore(match) };
  });
  capImitations(scored, ranker.need);
  scored.sort(bestFirst);

  // An estimate does not pass a relevant service that was scored in full.
  const ceiling =
    scored.findLast(({ score }) => score >= RELEVANCE_CUTOFF)?.score ?? scored[0]?.score ?? 1;
  const { scores } = rest;
  for (let at = 0; at < scores.length; at++) scores[at] = Math.min(scores[at]!, ceiling);
  const best = {
    serviceDocs: new Int32Array(scored.map(({ match }) => match.service.whole)),
    scores: new Float64Array(scored.map(({ score }) => score)),
  };
  return merged(best, byScore(rest), includeNear ? NEAR_CUTOFF : RELEVANCE_CUTOFF);
}
