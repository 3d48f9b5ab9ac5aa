import { isUnspaced, termOf, wordsOf } from './terms';
import { FOREIGN_STOP_WORDS } from './word-lists';

export const STUFFED = 0.1;
/** A short list of keywords may be terse and honest. */
const TERSE = 0.4;

const LONGEST_RUN_IN_PROSE = 20;
const LONGEST_TERSE_SENTENCE = 8;
const FEW_WORDS = 4;
const SHORT_TEXT = 24;

/** Its terms, with a gap for each word that holds a sentence together. In most languages those are short. */
function termsOf(text: string): (string | undefined)[] {
  return wordsOf(text).map((word) =>
    word.length <= 2 || isUnspaced(word) || FOREIGN_STOP_WORDS.has(word) ? undefined : termOf(word),
  );
}

function longestRun(terms: (string | undefined)[]): number {
  let longest = 0;
  let run = 0;
  for (const term of terms) {
    run = term === undefined ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

function isRepetitive(terms: (string | undefined)[], isOneLine: boolean): boolean {
  const counts = new Map<string, number>();
  let most = 0;
  let total = 0;
  for (const term of terms) {
    if (term === undefined) continue;
    const count = (counts.get(term) ?? 0) + 1;
    counts.set(term, count);
    most = Math.max(most, count);
    total++;
  }
  // A long text repeats its subject in the natural course of things, and so does a docstring.
  const leastVariety = total <= SHORT_TEXT && isOneLine ? 1 / 2 : 1 / 4;
  return total > FEW_WORDS && (most >= total / 2 || counts.size < total * leastVariety);
}

/** How far a text is taken at its word: 1 for prose, less for a pile of keywords or the same few over and over. */
export function creditOf(text: string): number {
  const terms = termsOf(text);
  const run = longestRun(terms);
  if (run > Math.max(LONGEST_RUN_IN_PROSE, terms.length / 2)) return STUFFED;
  if (isRepetitive(terms, !text.trim().includes('\n'))) return STUFFED;
  return run > LONGEST_TERSE_SENTENCE && run === terms.length ? TERSE : 1;
}
