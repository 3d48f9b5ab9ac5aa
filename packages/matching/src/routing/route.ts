import { randomUUID } from 'node:crypto';
import { trustRank } from '@waypost/model';
import type {
  Candidate,
  Decision,
  Rejection,
  Requirements,
  RouteRequest,
  ServiceRecord,
} from '@waypost/model';
import { compareText } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import type { Choice } from '../ranking/choices';
import type { Match, Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { closestReasons } from '../requirements/check';
import { capabilitiesOrNone, offersOf } from '../requirements/offer';
import type { Condition } from '../requirements/rules';
import { candidateOf } from './candidate';
import { exclusionOf, routingConditions } from './fitness';
import type { RecordOffer } from './fitness';

/** How many services beyond the limit get a full look, since estimates put some out of order. */
const SHORTLIST_MARGIN = 60;
const MIN_REJECTIONS_SHOWN = 10;

type Conditions = Condition<RecordOffer>[];

interface Fit {
  match: Match;
  choice: Choice;
  offer: RecordOffer;
}

function fitOffer(
  service: ServiceRecord,
  { face, capability }: Pick<Choice, 'face' | 'capability'>,
  conditions: Conditions,
): RecordOffer | undefined {
  return offersOf(service, face, capability).find((offer) =>
    conditions.every((condition) => condition.holds(offer)),
  );
}

/** When few services are fit, this is asked of every one. */
function hasFitOffer(service: ServiceRecord, conditions: Conditions): boolean {
  const meets = (offer: RecordOffer, ofCapability: boolean): boolean =>
    conditions.every(
      (condition) =>
        (condition.readsCapability ?? false) !== ofCapability || condition.holds(offer),
    );
  return service.interfaces.some((face) =>
    offersOf(service, face).some(
      (offer) =>
        meets(offer, false) &&
        capabilitiesOrNone(face).some((capability) =>
          meets({ service, face, binding: offer.binding, capability }, true),
        ),
    ),
  );
}

/** A service's fit choices that are worth showing, the best first, up to `most`. */
function fitsOf(match: Match, choices: Choice[], conditions: Conditions, most: number): Fit[] {
  const fits: Fit[] = [];
  for (const choice of choices) {
    if (fits.length === most || choice.score < NEAR_CUTOFF) break;
    const offer = fitOffer(match.service.record, choice, conditions);
    if (offer) fits.push({ match, choice, offer });
  }
  return fits;
}

function rejectionOf(match: Match, choices: Choice[], conditions: Conditions): Rejection {
  const service = match.service.record;
  const offers = choices
    .filter(({ score }, at) => at === 0 || isRelevant({ score }))
    .flatMap(({ face, capability }) => offersOf(service, face, capability));
  const { id: serviceId, identifier, name, title } = service;
  return {
    serviceId,
    identifier,
    name,
    title,
    score: rounded(serviceScore(match)),
    reasons: closestReasons(offers, conditions),
  };
}

function isRelevant({ score }: { score: number }): boolean {
  return score >= RELEVANCE_CUTOFF;
}

function bestFirst(
  { choice: first, offer: { service: a } }: Fit,
  { choice: second, offer: { service: b } }: Fit,
): number {
  return (
    second.score - first.score ||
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
  request: RouteRequest,
  always: Requirements,
): Decision {
  const conditions = routingConditions(request.require, always);
  const isExcluded = exclusionOf(request.exclude);
  const depth = request.limit + SHORTLIST_MARGIN;
  const fits: Fit[] = [];
  const rejected: Rejection[] = [];
  let seen = 0;
  let fitServices = 0;

  for (const { service } of ranker.shortlist()) {
    const { record } = service;
    if (!record.routable || view.newer.has(service) || isExcluded(record)) continue;
    // Unfit services take no place from fit ones, however many of them rank higher.
    if (++seen > depth && !hasFitOffer(record, conditions)) continue;
    const match = ranker.match(service);
    const choices = choicesOf(match);
    const found = fitsOf(match, choices, conditions, request.per === 'service' ? 1 : request.limit);
    const isCandidate = found[0] !== undefined && isRelevant(found[0].choice);
    if (!isCandidate && isRelevant({ score: serviceScore(match) })) {
      rejected.push(rejectionOf(match, choices, conditions));
      continue;
    }
    fits.push(...found);
    if ((found.length > 0 || hasFitOffer(record, conditions)) && ++fitServices === depth) break;
  }

  const shown = fits
    .sort(bestFirst)
    .slice(0, request.limit)
    .map(({ match, choice, offer }): Candidate =>
      candidateOf(offer, choice.score, whyOf(ranker.need, match, choice)),
    );
  const candidates = shown.filter(isRelevant);
  return {
    id: randomUUID(),
    outcome: candidates.length > 0 ? 'matched' : 'no-match',
    confidence: shown[0]?.score ?? 0,
    candidates,
    near: shown.slice(candidates.length),
    rejected: rejected
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(request.limit, MIN_REJECTIONS_SHOWN)),
  };
}
