import type { Choice } from '../ranking/choices';
import { termWeight } from '../ranking/need';
import { SAME_JOB } from '../ranking/parameters';
import type { Match } from '../ranking/scorer';
import { traitsOf } from '../ranking/traits';
import type { Traits } from '../ranking/traits';

/** A capability, or an interface that lists none, with its service's match. */
export interface Contender {
  match: Match;
  choice: Choice;
}

export function traitsOfContender({ match, choice }: Contender): Traits {
  return traitsOf(choice.capability ?? match.service.record);
}

function sharedTerms(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((term) => b.has(term)).length;
  return (2 * shared) / (a.size + b.size || 1);
}

/**
 * Whether either would do in the other's place. Two tools of one interface never do: they may be
 * worded alike, but their server offers both because they differ.
 */
export function doSameJob(a: Contender, b: Contender): boolean {
  if (a.choice.iface === b.choice.iface) return a.choice.capability === b.choice.capability;
  const [first, second] = [traitsOfContender(a), traitsOfContender(b)];
  if (first.verb && second.verb && first.verb !== second.verb) return false;
  // Any service may have a "search" or a "get_status", each about its own things.
  const isTellingName = first.nameTerms.some((term) => termWeight(term) === 1);
  if (isTellingName && first.letters === second.letters) return true;
  const isTellingText = [...first.terms].some((term) => termWeight(term) === 1);
  if (isTellingText && sharedTerms(first.terms, second.terms) >= SAME_JOB.terms) return true;
  const [own, other] = [a.match.service.vectors, b.match.service.vectors];
  if (!own || !other) return false;
  return own.cosine(a.choice.passage, other.scaled(b.choice.passage, 1)) >= SAME_JOB.cosine;
}
