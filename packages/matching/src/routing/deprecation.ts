import { TAUGHT_SCORE } from '../ranking/choices';
import { RELEVANCE_CUTOFF } from '../ranking/relevance';
import { saysDeprecated } from '../ranking/traits';
import { doSameJob } from './same-job';
import type { Contender } from './same-job';

/** Only so many of the best are compared with each other. */
const COMPARED = 16;

function isDeprecated({ match, choice }: Contender): boolean {
  const { record } = match.service;
  return record.maturity === 'deprecated' || saysDeprecated(choice.capability ?? record);
}

/**
 * Takes choices with the best first, and moves each deprecated one below the best relevant choice
 * of another service that does the same job. An outside service replaces no hosted one.
 */
export function demoteDeprecated<T extends Contender & { score: number }>(ranked: T[]): T[] {
  const best = ranked.slice(0, COMPARED);
  for (const old of best.filter((one) => one.score < TAUGHT_SCORE && isDeprecated(one))) {
    const replacement = best.find(
      (other) =>
        other.score >= RELEVANCE_CUTOFF &&
        (other.match.service.record.hosted || !old.match.service.record.hosted) &&
        !isDeprecated(other) &&
        doSameJob(old, other),
    );
    if (!replacement || best.indexOf(replacement) < best.indexOf(old)) continue;
    best.splice(best.indexOf(replacement), 1);
    best.splice(best.indexOf(old), 0, { ...replacement, score: old.score });
  }
  return [...best, ...ranked.slice(COMPARED)];
}
