import { identifierKey } from '@waypost/model';
import { TAUGHT_SCORE } from '../ranking/choices';
import type { ParsedNeed } from '../ranking/need';
import { RELEVANCE_CUTOFF } from '../ranking/relevance';
import { nameTerm } from '../text/terms';
import { certaintyOf } from './certainty';
import type { Contender } from './same-job';

function isHosted({ match }: Contender): boolean {
  return match.service.record.hosted;
}

/**
 * The outside choices that come before a hosted one which would be sure without them. A publisher
 * can put any need's words in its names and descriptions, so these are never sure. It cannot teach
 * a need, or take another's identifier.
 */
export function outbidding<T extends Contender>(
  ranked: T[],
  contenders: Contender[],
  need: ParsedNeed,
): T[] {
  const at = ranked.findIndex(isHosted);
  const ours = ranked[at];
  if (at === 0 || !ours || ours.choice.score < RELEVANCE_CUTOFF) return [];
  if (certaintyOf(ours, contenders.filter(isHosted), need) !== 'sure') return [];
  return ranked
    .slice(0, at)
    .filter(
      ({ match, choice }) =>
        choice.score !== TAUGHT_SCORE &&
        nameTerm(identifierKey(match.service.record.identifier)) !== need.name,
    );
}
