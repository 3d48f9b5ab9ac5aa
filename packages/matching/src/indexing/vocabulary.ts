export interface SimilarTerm {
  term: string;
  /** From 0 to 1. */
  similarity: number;
}

const SPELLABLE = /^\p{L}{3,}$/u;
const MIN_SIMILARITY = 0.55;
const COMPOUND_SIMILARITY = 0.6;

/** Three characters. Those of most alphabets fit in one small integer, which is a quicker key. */
type Trigram = number | string;

const CHARACTER_BITS = 10;

function trigramAt(text: string, at: number): Trigram {
  const first = text.charCodeAt(at);
  const second = text.charCodeAt(at + 1);
  const third = text.charCodeAt(at + 2);
  if ((first | second | third) >> CHARACTER_BITS) return text.slice(at, at + 3);
  return (((first << CHARACTER_BITS) | second) << CHARACTER_BITS) | third;
}

function trigramsOf(term: string): Trigram[] {
  const padded = `^${term}$`;
  const trigrams: Trigram[] = [];
  for (let at = 0; at < term.length; at++) trigrams.push(trigramAt(padded, at));
  return trigrams;
}

/** "job" is part of "jobboard", and "invoic" of "myinvoicetool"; "art" in "chart" is chance. */
function isPartOf(part: string, whole: string): boolean {
  if (part.length > 3) return whole.includes(part);
  return whole.length >= part.length + 3 && (whole.startsWith(part) || whole.endsWith(part));
}

/**
 * Finds terms by their character trigrams, which catches misspellings, run-together names and
 * endings that the stemmer does not know. Indexing each term once, and not each document that has
 * it, keeps this small.
 */
export class Vocabulary {
  private readonly terms: string[] = [];
  private readonly byTrigram = new Map<Trigram, number[]>();

  constructor(terms: Iterable<string> = []) {
    for (const term of terms) this.add(term);
  }

  /** Takes a term that it does not yet have. */
  add(term: string): void {
    if (!SPELLABLE.test(term)) return;
    const number = this.terms.push(term) - 1;
    for (const trigram of trigramsOf(term)) {
      const holders = this.byTrigram.get(trigram);
      if (!holders) this.byTrigram.set(trigram, [number]);
      else if (holders[holders.length - 1] !== number) holders.push(number);
    }
  }

  /** All that are similar enough, so that no term's presence changes what else is found. */
  similarTo(wanted: string): SimilarTerm[] {
    if (!SPELLABLE.test(wanted)) return [];
    const shared = new Uint8Array(this.terms.length);
    const touched: number[] = [];
    for (const trigram of new Set(trigramsOf(wanted))) {
      for (const number of this.byTrigram.get(trigram) ?? []) {
        if (++shared[number]! === 2) touched.push(number);
      }
    }
    const similar: SimilarTerm[] = [];
    for (const number of touched) {
      const term = this.terms[number]!;
      const dice = (2 * shared[number]!) / (wanted.length + term.length);
      const compound = isPartOf(wanted, term) || (term.length > 3 && isPartOf(term, wanted));
      const similarity = compound ? Math.max(dice, COMPOUND_SIMILARITY) : dice;
      if (similarity >= MIN_SIMILARITY && term !== wanted) similar.push({ term, similarity });
    }
    return similar;
  }
}
