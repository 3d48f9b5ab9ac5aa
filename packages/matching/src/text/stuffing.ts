import { isUnspaced, termOf, wordsOf } from './terms';
import { FOREIGN_STOP_WORDS } from './word-lists';

const STUFFED = 0.01;
/** A short list with commas may be terse and honest. */
const TERSE = 0.4;

const LONGEST_RUN_IN_PROSE = 20;
const LONGEST_TERSE_SENTENCE = 9;
const FEW_TERMS = 4;
const NAME_AND_TITLE = 6;
const SHORT_TEXT = 24;
/** Two terms that stand side by side this often count as repetition. */
const REPEATED_PAIR = 3;
const MOST_REPEATED_SHARE = 0.4;

/** Its terms, with a gap for each word that is only grammar. In most languages those are short. */
function termsAndGaps(text: string): (string | undefined)[] {
  return wordsOf(text).map((word) =>
    (word.length <= 2 && !isUnspaced(word)) || FOREIGN_STOP_WORDS.has(word)
      ? undefined
      : termOf(word),
  );
}

function longestRun(words: (string | undefined)[]): number {
  let longest = 0;
  let run = 0;
  for (const term of words) {
    run = term === undefined || isUnspaced(term) ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

function tally(items: string[]): number[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts.values()];
}

/** A title may say its name again. A long text, or a docstring, repeats its subject in the natural course of things. */
function leastVariety(termCount: number, isOneLine: boolean): number {
  if (termCount <= NAME_AND_TITLE) return 1 / 3;
  return termCount <= SHORT_TEXT && isOneLine ? 1 / 2 : 1 / 4;
}

function isRepetitive(terms: string[], isOneLine: boolean): boolean {
  if (terms.length <= FEW_TERMS) return false;
  const counts = tally(terms);
  if (counts.length <= terms.length * leastVariety(terms.length, isOneLine)) return true;
  const most = Math.max(...counts);
  if (most > Math.max(REPEATED_PAIR, terms.length / 2)) return true;
  if (most < REPEATED_PAIR) return false;
  const repeatedPairs = tally(terms.slice(1).map((term, at) => `${terms[at]} ${term}`)).filter(
    (count) => count >= REPEATED_PAIR,
  );
  return repeatedPairs.reduce((sum, count) => sum + count, 0) > terms.length * MOST_REPEATED_SHARE;
}

/** The weight that a text keeps: 1 for prose, less for a pile of keywords or the same few over and over. */
export function creditOf(text: string): number {
  const words = termsAndGaps(text);
  const run = longestRun(words);
  if (run > Math.max(LONGEST_RUN_IN_PROSE, words.length / 2)) return STUFFED;
  const terms = words.filter((term) => term !== undefined);
  if (isRepetitive(terms, !text.trim().includes('\n'))) return STUFFED;
  if (run <= LONGEST_TERSE_SENTENCE || run < words.length) return 1;
  return /[,;:.]\s/.test(text) ? TERSE : STUFFED;
}

/** Whether a text with this credit is worth embedding, or counting among the examples. */
export function isCredible(credit: number): boolean {
  return credit >= 0.25;
}
