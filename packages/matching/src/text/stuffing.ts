import { isUnspaced, termOf, wordsOf } from './terms';

const LONGEST_RUN_IN_PROSE = 20;
const FEW_WORDS = 4;
const SHORT_TEXT = 24;

/** Whether a text is a pile of keywords, or the same few words over and over, and not prose. */
export function isStuffed(text: string): boolean {
  const counts = new Map<string, number>();
  let run = 0;
  let most = 0;
  let total = 0;
  for (const word of wordsOf(text)) {
    // In most languages the words that hold a sentence together are short.
    const term = word.length <= 2 || isUnspaced(word) ? undefined : termOf(word);
    run = term === undefined ? 0 : run + 1;
    if (run > LONGEST_RUN_IN_PROSE) return true;
    if (term === undefined) continue;
    const count = (counts.get(term) ?? 0) + 1;
    counts.set(term, count);
    most = Math.max(most, count);
    total++;
  }
  // A long text repeats its subject in the natural course of things.
  const leastVariety = total > SHORT_TEXT ? 1 / 4 : 1 / 2;
  return total > FEW_WORDS && (most >= total / 2 || counts.size <= total * leastVariety);
}
