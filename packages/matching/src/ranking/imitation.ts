import type { Capability, Service } from '@waypost/model';
import { fieldsOf } from '../indexing/passages';
import { memoizeWeak } from '../memoize';
import { lettersOf, termsOf } from '../text/terms';
import { TAUGHT_SCORE } from './choices';
import type { Choice } from './choices';
import type { ParsedNeed } from './need';
import type { Match } from './scorer';
import { RELEVANCE_CUTOFF } from './relevance';

/** How many hosted matches are protected. Others are too far down to be the answer. */
export const PROTECTED = 20;
/** A text with this share of a description's terms repeats it. */
const REPEATED_SHARE = 0.7;
/** By this much an embedding tells a better match from a rewording. */
const CLEARLY_CLOSER = 0.1;
const MAX_TEXT = 4000;

/** A service's match, with the capability chosen of it and the score that it is ranked by. */
export interface Ranked {
  match: Match;
  choice?: Choice;
  score: number;
}

interface Terms {
  /** Of its name, and of its title. */
  names: string[][];
  /** The same, without separators or invisible characters, which can split one word in two. */
  letters: string[];
  description: string[];
  all: Set<string>;
}

function termsIn(text = ''): string[] {
  return termsOf(text.slice(0, MAX_TEXT));
}

function readTerms(service: Service, capability?: Capability): Terms {
  const { name, title, description } = capability ?? service;
  return {
    names: [termsIn(name), termsIn(title)].filter((terms) => terms.length > 0),
    letters: [name, title].map((text) => lettersOf(text?.slice(0, MAX_TEXT) ?? '')).filter(Boolean),
    description: termsIn(description),
    all: new Set(fieldsOf({ service, capability }).flatMap(({ text }) => termsIn(text))),
  };
}

/** A passage that has the need as its name says the need's words, however it divides them. */
function namedBy(need: ParsedNeed, terms: Terms): Terms {
  const name = need.terms.map(({ forms }) => forms[0].term);
  if (name.every((term) => terms.all.has(term))) return terms;
  return { ...terms, names: [...terms.names, name], all: new Set([...terms.all, ...name]) };
}

function holds(passages: Terms[], term: string): boolean {
  return passages.some(({ all }) => all.has(term));
}

function repeats(copy: Terms[], { names, letters, description }: Terms): boolean {
  const shared = description.filter((term) => holds(copy, term)).length;
  return (
    copy.some((passage) => passage.letters.some((name) => letters.includes(name))) ||
    names.some((name) => name.every((term) => holds(copy, term))) ||
    (shared > 0 && shared >= description.length * REPEATED_SHARE)
  );
}

function sharesName(copy: Terms[], original: Terms[]): boolean {
  const spelled = (passages: Terms[]): string[] =>
    passages.flatMap(({ names, letters }) => [
      ...letters,
      ...names.map((name) => name.toSorted().join(' ')),
    ]);
  return spelled(copy).some((name) => spelled(original).includes(name));
}

function cosineOf({ match, choice }: Ranked): number {
  return Math.max(match.cosines?.[0] ?? NaN, match.cosines?.[choice?.passage ?? 0] ?? NaN);
}

/**
 * Lowers each outside match that only repeats a hosted one to that one's score, where the tie goes
 * to the hosted one. One that meets more of the need keeps its own score.
 */
export function capImitations(ranked: Ranked[], need: ParsedNeed): void {
  const originals = ranked
    .filter(({ match }) => match.service.record.hosted)
    .sort((a, b) => b.score - a.score)
    .slice(0, PROTECTED);
  if (originals.length === 0) return;

  const specific = need.terms.filter((term) => term.isSpecific);
  const ownTerms = memoizeWeak((service: Service) => readTerms(service));
  const passageTerms = memoizeWeak(({ match: { service, named }, choice }: Ranked): Terms[] => {
    const at = (passage: number, terms: Terms): Terms =>
      named[passage] ? namedBy(need, terms) : terms;
    const own = at(0, ownTerms(service.record));
    if (!choice?.capability) return [own];
    return [own, at(choice.passage, readTerms(service.record, choice.capability))];
  });
  const metBy = memoizeWeak(
    (one: Ranked) =>
      new Set(
        specific.filter(({ forms }) => forms.some(({ term }) => holds(passageTerms(one), term))),
      ),
  );

  const imitates = (outsider: Ranked, hosted: Ranked): boolean => {
    if ([...metBy(outsider)].some((term) => !metBy(hosted).has(term))) return false;
    const [copy, original] = [passageTerms(outsider), passageTerms(hosted)];
    // Capping it below the cutoff would lose a match, so that is done only for the very same name.
    const isCopy =
      hosted.score >= RELEVANCE_CUTOFF
        ? original.some((passage) => repeats(copy, passage))
        : sharesName(copy, original);
    if (!isCopy) return false;
    // The outsider's own text may be closer in meaning to words that neither of them has.
    const isCloser =
      metBy(hosted).size < specific.length &&
      cosineOf(outsider) >= cosineOf(hosted) + CLEARLY_CLOSER &&
      copy.some(({ all }) => [...all].some((term) => !holds(original, term)));
    return !isCloser;
  };

  const lowest = originals.at(-1)!.score;
  for (const outsider of ranked) {
    if (outsider.match.service.record.hosted || outsider.score <= lowest) continue;
    if (outsider.score === TAUGHT_SCORE) continue;
    const original = originals.find((hosted) => imitates(outsider, hosted));
    if (original) outsider.score = Math.min(outsider.score, original.score);
  }
}
