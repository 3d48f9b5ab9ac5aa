import { inIdentifierOrder } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import { holdBackImitations, PROTECTED } from '../ranking/imitation';
import type { Ranked } from '../ranking/imitation';
import type { Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF } from '../ranking/relevance';
import { byScore, merged } from './matches';
import type { Matches } from './matches';
import type { Selection } from './selection';

/** An estimate below this share of the bar does not turn out relevant. */
const HOPELESS = 0.6;
/** With a model everything is near something, so only the nearest are kept. */
const MAX_NEAR = 200;
/** So many get a full look, whichever page is asked for. The rest are ranked by their estimates. */
const FULL_LOOKS = 500;

function bestFirst(a: Ranked, b: Ranked): number {
  return (
    b.score - a.score ||
    Number(b.match.service.record.hosted) - Number(a.match.service.record.hosted) ||
    serviceScore(b.match) - serviceScore(a.match) ||
    inIdentifierOrder(a.match.service, b.match.service)
  );
}

/** The places in the view of those that get a full look, and the rest with their rough scores. */
function shortlisted(
  ranker: Ranker,
  view: View,
  selection: Selection,
  includeNear: boolean,
): { leading: number[]; rest: Matches } {
  const leading: number[] = [];
  const isLeading = new Uint8Array(view.wholes.length);
  for (const place of ranker.hostedShortlist()) {
    if (leading.length === PROTECTED || ranker.estimate(place) < HOPELESS) break;
    if (selection.count(view.wholes[place]!) === 0) continue;
    leading.push(place);
    isLeading[place] = 1;
  }
  const places = ranker.shortlist();
  const [wholes, scores] = [new Int32Array(places.length), new Float64Array(places.length)];
  let count = 0;
  for (let at = 0, hopeless = 0; at < places.length; at++) {
    const place = places[at]!;
    const isHopeless = ranker.estimate(place) < HOPELESS;
    if (isHopeless && (!includeNear || hopeless === MAX_NEAR)) break;
    if (isLeading[place] || selection.count(view.wholes[place]!) === 0) continue;
    if (isHopeless) hopeless++;
    if (leading.length < FULL_LOOKS) leading.push(place);
    else {
      wholes[count] = view.wholes[place]!;
      scores[count++] = ranker.roughScore(place);
    }
  }
  return {
    leading,
    rest: { wholes: wholes.subarray(0, count), scores: scores.subarray(0, count) },
  };
}

export function ranked(
  ranker: Ranker,
  view: View,
  selection: Selection,
  includeNear: boolean,
): Matches {
  const { leading, rest } = shortlisted(ranker, view, selection, includeNear);
  const looked = leading.map((place): Ranked => {
    const match = ranker.match(view.services[place]!);
    return { match, choice: choicesOf(match)[0], score: serviceScore(match) };
  });
  holdBackImitations(looked, ranker.need);
  looked.sort(bestFirst);

  // An estimate does not pass a relevant service that had a full look.
  const ceiling =
    looked.findLast(({ score }) => score >= RELEVANCE_CUTOFF)?.score ?? looked[0]?.score ?? 1;
  const { scores } = rest;
  for (let at = 0; at < scores.length; at++) scores[at] = Math.min(scores[at]!, ceiling);
  const best = {
    wholes: new Int32Array(looked.map(({ match }) => match.service.whole)),
    scores: new Float64Array(looked.map(({ score }) => score)),
  };
  return merged(best, byScore(rest), includeNear ? NEAR_CUTOFF : RELEVANCE_CUTOFF);
}
