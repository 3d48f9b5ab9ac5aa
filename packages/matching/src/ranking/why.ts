import type { Capability } from '@waypost/model';
import { fieldsOf } from '../indexing/passages';
import type { Passage } from '../indexing/passages';
import { memoizeWeak } from '../memoize';
import { termOf, wordsOf } from '../text/terms';
import type { Choice } from './choices';
import type { ParsedNeed } from './need';
import type { Match } from './scorer';

const MAX_WORDS_SHOWN = 6;
const NOTABLE_COSINE = 0.15;
/** Less than this is chance: nearly any lesson moves a cosine a little. */
const NOTABLE_LESSON = { meaning: 0.05, words: 0.25 };

function titleOf(capability: Capability | undefined): string {
  if (!capability) return 'the service';
  const kind = ['listed', 'ucp'].includes(capability.kind) ? 'capability' : capability.kind;
  return `${kind} ${capability.name}`;
}

function wordMatches(need: ParsedNeed, passage: Passage): string[] {
  return fieldsOf(passage).flatMap(({ label, text }) => {
    const spellings = new Map(wordsOf(text).map((word) => [termOf(word), word]));
    const found = need.terms.flatMap(({ word, forms }) => {
      const form = forms.find(({ term }) => spellings.has(term));
      if (!form) return [];
      const shown =
        form === forms[0] ? `"${word}"` : `"${word}" (as "${spellings.get(form.term)}")`;
      return [{ shown, weight: form.weight }];
    });
    const shown = found
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MAX_WORDS_SHOWN)
      .map((word) => word.shown);
    return shown.length > 0
      ? [`${shown.join(', ')} in the ${label} of ${titleOf(passage.capability)}`]
      : [];
  });
}

/** Many capabilities of one service can be shown, and each has the service's own words behind it. */
const ownWordMatches = memoizeWeak((need: ParsedNeed) =>
  memoizeWeak((match: Match) => wordMatches(need, { service: match.service.record })),
);

/** The evidence for a service and the capability chosen of it, the most telling first. */
export function whyOf(
  need: ParsedNeed,
  match: Match,
  choice: Choice | undefined,
  otherwise = ['matches other capabilities of the service'],
): string[] {
  const service = match.service.record;
  const sources = [
    ...(choice?.capability ? [{ at: choice.passage, capability: choice.capability }] : []),
    { at: 0, capability: undefined },
  ];
  const cosine = (at: number): number => match.cosines?.[at] ?? 0;
  const closest = sources.reduce((a, b) => (cosine(b.at) > cosine(a.at) ? b : a));
  const notes = sources.map(({ at }) => match.notes[at]!);
  // A lesson's own words are never shown.
  const why = [
    ...(notes.some(({ taught }) => taught) ? ['a lesson gives this answer for this need'] : []),
    ...sources
      .filter(({ at }) => match.named[at])
      .map(({ capability }) => `exact name of ${titleOf(capability)}`),
    ...sources.flatMap(({ capability }) =>
      capability ? wordMatches(need, { service, capability }) : ownWordMatches(need)(match),
    ),
  ];
  if (cosine(closest.at) >= NOTABLE_COSINE) {
    why.push(
      `close in meaning to ${titleOf(closest.capability)} (${cosine(closest.at).toFixed(2)})`,
    );
  }
  const isHelped = ({ at }: { at: number }): boolean => {
    const { lessonMeaning = 0, lessonWords = 0 } = match.notes[at]!;
    return (
      lessonWords >= NOTABLE_LESSON.words ||
      (lessonMeaning >= NOTABLE_LESSON.meaning && cosine(at) + lessonMeaning >= NOTABLE_COSINE)
    );
  };
  if (sources.some(isHelped) && !notes.some(({ taught }) => taught))
    why.push('close to needs that were taught for it');
  return why.length > 0 ? why : otherwise;
}
