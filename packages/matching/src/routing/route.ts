import { randomUUID } from 'node:crypto';
import { fitting, MAX_ANSWER_BYTES, trustRank } from '@waypost/model';
import type {
  Candidate,
  Decision,
  Rejection,
  Requirements,
  RouteRequest,
  ServiceRecord,
} from '@waypost/model';
import type { Columns } from '../indexing/columns';
import { compareText } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import type { Choice } from '../ranking/choices';
import { holdBackImitations, PROTECTED } from '../ranking/imitation';
import type { Match, Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { closestReasons, triesOf } from '../requirements/check';
import { capabilitiesOrNone, offersOf } from '../requirements/offer';
import type { Condition } from '../requirements/rules';
import { candidateOf } from './candidate';
import { exclusionOf, routingConditions } from './fitness';
import type { RecordOffer } from './fitness';
import { screenOf } from './screen';

/** How many services beyond the limit get a full look, since estimates put some out of order. */
const SHORTLIST_MARGIN = 60;
const MIN_REJECTIONS_SHOWN = 10;

type Conditions = Condition<RecordOffer>[];

interface Fit {
  match: Match;
  choice: Choice;
  score: number;
  offer: RecordOffer;
}

function hasFitOffer(service: ServiceRecord, conditions: Conditions): boolean {
  const meets = (offer: RecordOffer, ofCapability: boolean): boolean =>
    conditions.every(
      (condition) =>
        (condition.readsCapability ?? false) !== ofCapability || condition.holds(offer),
    );
  return service.interfaces.some((iface) => {
    const binding = offersOf(service, iface).find((offer) => meets(offer, false))?.binding;
    return (
      binding !== undefined &&
      capabilitiesOrNone(iface).some((capability) =>
        meets({ service, iface, binding, capability }, true),
      )
    );
  });
}

/** A service's fit choices that are worth showing, the best first, up to `most`. */
function fitsOf(match: Match, conditions: Conditions, most: number): Fit[] {
  const fits: Fit[] = [];
  const tryOut = triesOf(match.service.record, conditions);
  for (const choice of choicesOf(match)) {
    if (fits.length === most || choice.score < NEAR_CUTOFF) break;
    const { offer, unmet } = tryOut(choice);
    if (unmet.length === 0) fits.push({ match, choice, score: choice.score, offer });
  }
  return fits;
}

function rejectionOf(match: Match, conditions: Conditions): Rejection {
  const service = match.service.record;
  const targets = choicesOf(match).filter(({ score }, at) => at === 0 || isRelevant({ score }));
  const { id: serviceId, identifier, name, title } = service;
  return {
    serviceId,
    identifier,
    name,
    title,
    score: rounded(serviceScore(match)),
    reasons: closestReasons(service, targets, conditions),
  };
}

function isRelevant({ score }: { score: number }): boolean {
  return score >= RELEVANCE_CUTOFF;
}

function bestFirst(
  { score: first, choice: firstChoice, offer: { service: a } }: Fit,
  { score: second, choice: secondChoice, offer: { service: b } }: Fit,
): number {
  return (
    second - first ||
    // One that was held back comes after what it repeats, even if that is deprecated.
    Number(firstChoice.score > first) - Number(secondChoice.score > second) ||
    secondChoice.score - firstChoice.score ||
    Number(a.maturity === 'deprecated') - Number(b.maturity === 'deprecated') ||
    Number(b.hosted) - Number(a.hosted) ||
    trustRank(b.trust) - trustRank(a.trust) ||
    compareText(a.identifier, b.identifier)
  );
}

/** `always` is what the operator requires of every route. */
export function route(
  ranker: Ranker,
  view: View,
  columns: Columns,
  request: RouteRequest,
  always: Requirements,
): Decision {
  const conditions = routingConditions(request.require, always);
  const isExcluded = exclusionOf(request.exclude);
  const depth = request.limit + SHORTLIST_MARGIN;
  const fits: Fit[] = [];
  const rejected: { match: Match; score: number }[] = [];
  const looked = new Set<number>();
  const mayBeFit = screenOf(conditions, columns);

  /** Takes a full look at services, until `wanted` of them are fit. */
  const lookAt = (shortlist: ArrayLike<number>, wanted: number): void => {
    let seen = 0;
    let fitServices = 0;
    for (let at = 0; at < shortlist.length; at++) {
      const place = shortlist[at]!;
      const whole = view.wholes[place]!;
      if (view.isSuperseded[whole] || (seen >= wanted && !mayBeFit(whole))) continue;
      const service = view.services[place]!;
      const { record } = service;
      if (!record.routable) continue;
      // Unfit services take no place from fit ones, however many of them rank higher.
      if ((seen >= wanted && !hasFitOffer(record, conditions)) || isExcluded(record)) continue;
      seen++;
      if (record.hosted) looked.add(place);
      const match = ranker.match(service);
      const found = fitsOf(match, conditions, request.per === 'service' ? 1 : request.limit);
      const score = serviceScore(match);
      if (!(found[0] && isRelevant(found[0])) && isRelevant({ score })) {
        rejected.push({ match, score });
        continue;
      }
      fits.push(...found);
      if ((found.length > 0 || hasFitOffer(record, conditions)) && ++fitServices === wanted) return;
    }
  };
  lookAt(ranker.shortlist(), depth);
  const unseen = ranker.hostedShortlist().filter((place) => !looked.has(place));
  lookAt(unseen, PROTECTED);

  holdBackImitations(fits, ranker.need);
  const shown = fitting(
    fits.sort(bestFirst).slice(0, request.limit),
    ({ match, choice, score, offer }): Candidate =>
      candidateOf(offer, score, whyOf(ranker.need, match, choice)),
  );
  const candidates = shown.filter(isRelevant);
  return {
    id: randomUUID(),
    outcome: candidates.length > 0 ? 'matched' : 'no-match',
    confidence: shown[0]?.score ?? 0,
    candidates,
    near: shown.slice(candidates.length),
    rejected: fitting(
      rejected
        .sort((a, b) => b.score - a.score)
        .slice(0, Math.max(request.limit, MIN_REJECTIONS_SHOWN)),
      ({ match }) => rejectionOf(match, conditions),
      MAX_ANSWER_BYTES / 4,
    ),
  };
}
