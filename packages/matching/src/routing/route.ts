import { randomUUID } from 'node:crypto';
import { takeWithinBytes, MAX_ANSWER_BYTES, trustRank } from '@waypost/model';
import type {
  Caller,
  Candidate,
  Decision,
  Rejection,
  Requirements,
  RouteQuestion,
  ServiceRecord,
} from '@waypost/model';
import type { Columns } from '../indexing/columns';
import { compareText } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import type { Choice } from '../ranking/choices';
import { capImitations, PROTECTED } from '../ranking/imitation';
import type { Ranker } from '../ranking/ranker';
import type { Match } from '../ranking/scorer';
import type { IndexedService } from '../indexing/indexed-service';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { closestReasons, checkerOf } from '../requirements/check';
import { capabilitiesOrNone, callOptionsOf } from '../requirements/call-option';
import type { Condition } from '../requirements/rules';
import { candidateOf } from './candidate';
import { callableBy, exclusionOf, routingConditions } from './eligibility';
import type { RecordCallOption } from './eligibility';
import { certaintyOf, standsOut } from './certainty';
import { demoteDeprecated } from './deprecation';
import { explain } from './explain';
import { demoteFailing, failingTest } from './failing';
import { outbidding } from './outbidding';
import type { Contender } from './same-job';
import { prefilterOf } from './prefilter';

/** How many services beyond the limit are scored in full, since estimates put some out of order. */
const SHORTLIST_MARGIN = 60;
const MIN_REJECTIONS_SHOWN = 10;
/** How many of the best capabilities are compared for certainty. A candidate further down is `unsure`. */
const CONTENDERS = 16;
/** What makes a capability ineligible for a time or a caller, while it is still what the need asks for. */
const PASSING_REASONS = new Set(['health', 'drift', 'access']);

type Conditions = Condition<RecordCallOption>[];

interface Eligible {
  match: Match;
  choice: Choice;
  score: number;
  option: RecordCallOption;
}

function hasEligibleOption(service: ServiceRecord, conditions: Conditions): boolean {
  const meets = (option: RecordCallOption, ofCapability: boolean): boolean =>
    conditions.every(
      (condition) =>
        (condition.readsCapability ?? false) !== ofCapability || condition.holds(option),
    );
  return service.interfaces.some((iface) => {
    const binding = callOptionsOf(service, iface).find((option) => meets(option, false))?.binding;
    return (
      binding !== undefined &&
      capabilitiesOrNone(iface).some((capability) =>
        meets({ service, iface, binding, capability }, true),
      )
    );
  });
}

/** A service's eligible choices that are worth showing, the best first, up to `most`. */
function eligibleChoicesOf(match: Match, conditions: Conditions, most: number): Eligible[] {
  const fits: Eligible[] = [];
  const tryOut = checkerOf(match.service.record, conditions);
  for (const choice of choicesOf(match)) {
    if (fits.length === most || choice.score < NEAR_CUTOFF) break;
    const { option, unmet } = tryOut(choice);
    if (unmet.length === 0) fits.push({ match, choice, score: choice.score, option });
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

/** The best capabilities that meet the caller's requirements, whether or not they can be called just now. */
function contendersOf(
  matches: { match: Match; score: number }[],
  conditions: Conditions,
): Contender[] {
  const best = matches.toSorted((a, b) => b.score - a.score).map(({ match }) => match);
  return [...new Set(best)]
    .slice(0, CONTENDERS)
    .flatMap((match) => {
      const check = checkerOf(match.service.record, conditions);
      return choicesOf(match)
        .slice(0, CONTENDERS)
        .filter((choice) => check(choice).unmet.every(({ code }) => PASSING_REASONS.has(code)))
        .map((choice) => ({ match, choice }));
    })
    .sort((a, b) => b.choice.score - a.choice.score)
    .slice(0, CONTENDERS);
}

function isRelevant({ score }: { score: number }): boolean {
  return score >= RELEVANCE_CUTOFF;
}

function bestFirst(
  { score: first, choice: firstChoice, option: { service: a } }: Eligible,
  { score: second, choice: secondChoice, option: { service: b } }: Eligible,
): number {
  return (
    second - first ||
    // A capped imitation comes after what it repeats, even if that is deprecated.
    Number(firstChoice.score > first) - Number(secondChoice.score > second) ||
    secondChoice.score - firstChoice.score ||
    Number(a.maturity === 'deprecated') - Number(b.maturity === 'deprecated') ||
    Number(b.hosted) - Number(a.hosted) ||
    trustRank(b.trust) - trustRank(a.trust) ||
    compareText(a.identifier, b.identifier)
  );
}

export interface RouteOptions {
  /** What the operator requires of every route. */
  always: Requirements;
  /** Without one, `access.call` rejects nothing. */
  caller?: Caller;
  explained?: IndexedService;
}

export function route(
  ranker: Ranker,
  view: View,
  columns: Columns,
  request: RouteQuestion,
  { always, caller, explained }: RouteOptions,
): Decision {
  const conditions = routingConditions(request.require, always);
  if (caller) conditions.push(callableBy(caller));
  const isFailing = failingTest(request.failing);
  const isExcluded = exclusionOf(request.exclude);
  const depth = request.limit + SHORTLIST_MARGIN;
  const fits: Eligible[] = [];
  const rejected: { match: Match; score: number }[] = [];
  const scored = new Set<number>();
  const mayBeEligible = prefilterOf(conditions, columns);

  /** Scores services in full, until `wanted` of them are eligible. */
  const scoreUntil = (shortlist: ArrayLike<number>, wanted: number): void => {
    let seen = 0;
    let eligibleServices = 0;
    for (let at = 0; at < shortlist.length; at++) {
      const place = shortlist[at]!;
      const whole = view.serviceDocs[place]!;
      if (view.isSuperseded[whole] || (seen >= wanted && !mayBeEligible(whole))) continue;
      const service = view.services[place]!;
      const { record } = service;
      if (!record.routable) continue;
      // Ineligible services take no place from eligible ones, however many of them rank higher.
      if ((seen >= wanted && !hasEligibleOption(record, conditions)) || isExcluded(record))
        continue;
      seen++;
      if (record.hosted) scored.add(place);
      const match = ranker.match(service);
      const found = eligibleChoicesOf(
        match,
        conditions,
        request.per === 'service' ? 1 : request.limit,
      );
      const score = serviceScore(match);
      if (!(found[0] && isRelevant(found[0])) && isRelevant({ score })) {
        rejected.push({ match, score });
        continue;
      }
      fits.push(...found);
      if (
        (found.length > 0 || hasEligibleOption(record, conditions)) &&
        ++eligibleServices === wanted
      )
        return;
    }
  };
  scoreUntil(ranker.shortlist(), depth);
  const unseen = ranker.hostedShortlist().filter((place) => !scored.has(place));
  scoreUntil(unseen, PROTECTED);

  capImitations(fits, ranker.need);
  // An imitation is no reason to doubt what it imitates.
  const contenders = contendersOf(
    [...fits.filter(({ choice, score }) => score === choice.score), ...rejected],
    conditions,
  );
  const ranked = demoteFailing(demoteDeprecated(fits.sort(bestFirst)), isFailing);
  const [best] = ranked;
  // When a relevant service was rejected, the caller needs to hear that, and not a weaker guess.
  if (
    best &&
    !isRelevant(best) &&
    rejected.length === 0 &&
    standsOut(best, contenders, ranker.need)
  )
    ranked[0] = { ...best, score: RELEVANCE_CUTOFF };
  const doubted = outbidding(ranked, contenders, ranker.need);
  const shown = takeWithinBytes(
    ranked.slice(0, request.limit).entries(),
    ([at, fit]): Candidate => {
      const { match, choice, score, option } = fit;
      const isAssessed = at < CONTENDERS && isRelevant(fit) && isRelevant(choice);
      const certainty =
        isAssessed && !doubted.includes(fit) ? certaintyOf(fit, contenders, ranker.need) : 'unsure';
      const why = whyOf(ranker.need, match, choice);
      if (isFailing(fit)) why.push('Its latest calls failed');
      return candidateOf(option, { score, certainty, why });
    },
  );
  const candidates = shown.filter(isRelevant);
  const routed = { ranker, view, conditions, isExcluded, isFailing, ranked, shown: shown.length };
  return {
    id: randomUUID(),
    outcome: candidates.length > 0 ? 'matched' : 'no-match',
    certainty: candidates[0]?.certainty,
    confidence: shown[0]?.score ?? 0,
    candidates,
    near: shown.slice(candidates.length),
    rejected: takeWithinBytes(
      rejected
        .sort((a, b) => b.score - a.score)
        .slice(0, Math.max(request.limit, MIN_REJECTIONS_SHOWN)),
      ({ match }) => rejectionOf(match, conditions),
      MAX_ANSWER_BYTES / 4,
    ),
    explained: explained && explain(explained, routed),
  };
}
