import type { Answered } from './evaluate';

/** Shares, each absent when there is nothing to take it of. */
export interface DecisionQuality {
  /** Of the needs that have an answer, those whose right capability leads. */
  first?: number;
  /** Of the same needs, those where it leads and the decision is sure. */
  served?: number;
  /** Of the sure decisions, those that are right. */
  precision?: number;
  /** As `served` and `precision`, for a program that acts on every `matched`. */
  matchedServed?: number;
  matchedPrecision?: number;
}

/** Without a match, the nearest one leads. */
function leadsRightly({ query, decision }: Answered): boolean {
  const leader = decision.candidates[0] ?? decision.near[0];
  return query.relevant.some(
    ({ service, capability }) =>
      service === leader?.serviceId &&
      (capability === undefined || capability === leader.capability),
  );
}

const isSure = ({ decision }: Answered): boolean => decision.certainty === 'sure';
const isMatched = ({ decision }: Answered): boolean => decision.outcome === 'matched';

function share(answers: Answered[], holds: (answer: Answered) => boolean): number | undefined {
  return answers.length > 0 ? answers.filter(holds).length / answers.length : undefined;
}

export function decisionQuality(answers: Answered[]): DecisionQuality {
  const answerable = answers.filter(({ query }) => query.relevant.length > 0);
  return {
    first: share(answerable, leadsRightly),
    served: share(answerable, (answer) => isSure(answer) && leadsRightly(answer)),
    precision: share(answers.filter(isSure), leadsRightly),
    matchedServed: share(answerable, (answer) => isMatched(answer) && leadsRightly(answer)),
    matchedPrecision: share(answers.filter(isMatched), leadsRightly),
  };
}
