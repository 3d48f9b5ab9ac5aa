import { effectOf, RELEVANCE_CUTOFF, saysDeprecated, TAUGHT_SCORE } from '@waypost/matching';
import type { Candidate, Capability, Certainty, Decision, Explained } from '@waypost/model';
import type { RouteRequest } from '@waypost/model';

const SHORTLIST = 8;
/** While other services have something to offer. */
const OF_ONE_SERVICE = 4;

const CHOSEN = 'the judge, a language model, chose it from the shortlist';
const REFUSED = 'the judge, a language model, found that none of the shortlist meets the need';

/** Whether a lesson gives the first one's service for this very need. */
export function isTaught([first]: Candidate[]): boolean {
  return first?.score === TAUGHT_SCORE;
}

/**
 * The best capabilities, in their order, with room kept for more than one service. After a lesson
 * for the need, only the choice among its service's capabilities is open.
 */
export function shortlistOf(ranked: Candidate[]): Candidate[] {
  if (isTaught(ranked))
    return ranked.filter(({ serviceId }) => serviceId === ranked[0]!.serviceId).slice(0, SHORTLIST);
  const counts = new Map<string, number>();
  const spread = ranked.filter(({ serviceId }) => {
    const count = (counts.get(serviceId) ?? 0) + 1;
    counts.set(serviceId, count);
    return count <= OF_ONE_SERVICE;
  });
  const taken = new Set([...new Set([...spread, ...ranked])].slice(0, SHORTLIST));
  return ranked.filter((candidate) => taken.has(candidate));
}

/**
 * Any text in the shortlist may have talked the model into its choice. So the choice is sure only
 * where that could do little harm, and where the ranking finds it relevant too.
 */
export function certaintyOfChoice(
  chosen: Candidate,
  shortlist: Candidate[],
  isHosted: (candidate: Candidate) => boolean,
): Certainty {
  const { capability: name = '', description, call } = chosen;
  const named: Capability = { kind: 'tool', name, description };
  const effect = effectOf({ ...named, annotations: call.annotations }, false);
  const isRisky =
    !isHosted(chosen) ||
    effect === 'destroys' ||
    (effect !== 'reads' && !shortlist.every(isHosted));
  const isDeprecated = chosen.maturity === 'deprecated' || saysDeprecated(named);
  return isRisky || isDeprecated || chosen.score < RELEVANCE_CUTOFF ? 'unsure' : 'sure';
}

/** The decision with the judge's choice first. Scores stay those of the ranking. */
export function withChoice(
  decision: Decision,
  { per, limit }: Pick<RouteRequest, 'per' | 'limit'>,
  chosen: Candidate,
  certainty: Certainty,
): Decision {
  const isOther = (other: Candidate): boolean =>
    other.serviceId !== chosen.serviceId ||
    (per === 'capability' &&
      (other.capability !== chosen.capability || other.protocol !== chosen.protocol));
  const first = { ...chosen, certainty, why: [CHOSEN, ...chosen.why] };
  const candidates = [first, ...decision.candidates.filter(isOther).map(asUnsure)].slice(0, limit);
  const near = decision.near.filter(isOther).slice(0, limit - candidates.length);
  return {
    ...decision,
    certainty,
    judged: true,
    confidence: chosen.score,
    candidates,
    near,
    explained:
      decision.explained && explainChoice(decision.explained, first, [...candidates, ...near]),
  };
}

export function withNoChoice(decision: Decision, limit: number, shortlist: Candidate[]): Decision {
  const { explained } = decision;
  const wasOffered = shortlist.some(({ serviceId }) => serviceId === explained?.serviceId);
  const reason = { code: 'judge', message: 'The judge found that it does not meet the need' };
  return {
    ...decision,
    outcome: 'no-match',
    certainty: undefined,
    judged: true,
    candidates: [],
    near: shortlist
      .slice(0, limit)
      .map((one) => ({ ...asUnsure(one), why: [REFUSED, ...one.why] })),
    explained:
      explained && wasOffered
        ? { ...explained, reasons: [reason, ...explained.reasons] }
        : explained,
  };
}

function asUnsure(candidate: Candidate): Candidate {
  return { ...candidate, certainty: 'unsure' };
}

function explainChoice(explained: Explained, first: Candidate, shown: Candidate[]): Explained {
  const { serviceId, name, capability, score, why } = first;
  if (explained.serviceId === serviceId)
    return { ...explained, capability, rank: 1, score, evidence: why, reasons: [] };
  if (explained.rank === undefined) return explained;
  const at = shown.findIndex((one) => one.serviceId === explained.serviceId);
  const message = `The judge chose ${[name, capability].filter(Boolean).join(' › ')}`;
  return {
    ...explained,
    rank: at < 0 ? Math.max(explained.rank, shown.length + 1) : at + 1,
    reasons: [
      { code: 'judge', message },
      ...explained.reasons.filter(({ code }) => code !== 'outranked'),
    ],
  };
}
