import { isGrammar, isUnspacedWord, sharedLexicon, termIn } from './lexicon';
import type { Word } from './lexicon';
import { Tally } from './tally';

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

const counts = new Tally();

function longestRun(words: Word[]): number {
  let longest = 0;
  let run = 0;
  for (const word of words) {
    run = isGrammar(word) || isUnspacedWord(word) ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** How many of the adjacent pairs of terms are repetition. */
function repeatedPairs(terms: number[]): number {
  const pairs = new Map<number, number>();
  for (let at = 1; at < terms.length; at++) {
    // A `Map` has at most 2 ** 24 keys, and so a lexicon has no larger number.
    const pair = terms[at - 1]! * 2 ** 25 + terms[at]!;
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  let repeated = 0;
  for (const count of pairs.values()) if (count >= REPEATED_PAIR) repeated += count;
  return repeated;
}

/** A title may say its name again. A long text, or a docstring, repeats its subject in the natural course of things. */
function leastVariety(termCount: number, isOneLine: boolean): number {
  if (termCount <= NAME_AND_TITLE) return 1 / 3;
  return termCount <= SHORT_TEXT && isOneLine ? 1 / 2 : 1 / 4;
}

function isRepetitive(terms: number[], isOneLine: boolean): boolean {
  if (terms.length <= FEW_TERMS) return false;
  counts.clear();
  let most = 0;
  for (const term of terms) most = Math.max(most, counts.add(term, 1));
  if (counts.size <= terms.length * leastVariety(terms.length, isOneLine)) return true;
  if (most > Math.max(REPEATED_PAIR, terms.length / 2)) return true;
  return most >= REPEATED_PAIR && repeatedPairs(terms) > terms.length * MOST_REPEATED_SHARE;
}

/** The weight that a text keeps: 1 for prose, less for a pile of keywords or the same few over and over. */
export function creditOf(text: string, words = sharedLexicon().read(text)): number {
  const run = longestRun(words);
  if (run > Math.max(LONGEST_RUN_IN_PROSE, words.length / 2)) return STUFFED;
  const terms: number[] = [];
  for (const word of words) if (!isGrammar(word)) terms.push(termIn(word));
  if (isRepetitive(terms, !text.trim().includes('\n'))) return STUFFED;
  if (run <= LONGEST_TERSE_SENTENCE || run < words.length) return 1;
  return /[,;:.]\s/.test(text) ? TERSE : STUFFED;
}

/** Whether a text with this credit is worth embedding, or counting among the examples. */
export function isCredible(credit: number): boolean {
  return credit >= 0.25;
}
