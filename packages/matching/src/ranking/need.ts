import { identifierKey } from '@waypost/model';
import { documentOf } from '../indexing/postings';
import type { TextIndex } from '../indexing/text-index';
import type { View } from '../indexing/view';
import { isUnspaced, nameTerm, pairCode, termOf, wordsOf } from '../text/terms';
import { COURTESY_WORDS, GENERIC_WORDS } from '../text/word-lists';

/** What a caller asks for. Without an embedding, ranking is lexical. */
export interface Need {
  text: string;
  embedding?: Float32Array;
}

export interface NeedTerm {
  /** As the caller wrote it. */
  word: string;
  /** The term itself and those spelled like it, each with what a match is worth, the best first. */
  forms: { term: string; weight: number }[];
}

export interface ParsedNeed {
  terms: NeedTerm[];
  /** What it is worth when two terms stand side by side as they do in the need, by their code. */
  pairs: Map<number, number>;
  /** Matches a passage that has the need as its name. */
  name: string;
  /** What all its terms are worth together, found or not. */
  weight: number;
}

const GENERIC_TERMS = new Set([...GENERIC_WORDS].map(termOf));
const GENERIC_WEIGHT = 0.5;
/** Numbers and single letters are nearly always a call's arguments. */
const ARGUMENT_WEIGHT = 0.3;
const SIMILAR_WEIGHT = 0.5;
const PAIR_WEIGHT = 0.4;
/** Rarity is judged as if this many unrelated services were present, so that it means something among five. */
const IMAGINED_SERVICES = 30;

function importance(term: string): number {
  if (GENERIC_TERMS.has(term)) return GENERIC_WEIGHT;
  return /^\d/.test(term) || (term.length === 1 && !isUnspaced(term)) ? ARGUMENT_WEIGHT : 1;
}

/** BM25's inverse document frequency, scaled so that a term which one service or none has gets 1. */
function rarity(term: string, text: TextIndex, { services, includes }: View): number {
  let holders = 0;
  for (const posting of text.wholes.of(term)) holders += includes[documentOf(posting)] ?? 0;
  const total = services.length + IMAGINED_SERVICES + 1;
  return Math.log(total / (Math.max(1, holders) + 0.5)) / Math.log(total / 1.5);
}

/** Each word that counts, with its term. A need of nothing but courtesies is taken at its word. */
function contentWords(need: string): [word: string, term: string][] {
  const all = wordsOf(need).flatMap((word): [string, string][] => {
    const term = termOf(word);
    return term === undefined ? [] : [[word, term]];
  });
  const content = all.filter(([word]) => !COURTESY_WORDS.has(word));
  return content.length > 0 ? content : all;
}

export function parseNeed(need: string, text: TextIndex, view: View): ParsedNeed {
  const terms = new Map<string, NeedTerm>();
  const pairs = new Map<number, number>();
  let weight = 0;
  let previous: { term: string; weight: number } | undefined;
  for (const [word, term] of contentWords(need)) {
    let known = terms.get(term);
    if (!known) {
      const own = importance(term) * rarity(term, text, view);
      const similar = (importance(term) === 1 ? text.vocabulary.similarTo(term) : [])
        .map((form) => ({
          term: form.term,
          weight: SIMILAR_WEIGHT * form.similarity * Math.min(own, rarity(form.term, text, view)),
        }))
        .sort((a, b) => b.weight - a.weight || (a.term < b.term ? -1 : 1));
      known = { word, forms: [{ term, weight: own }, ...similar] };
      terms.set(term, known);
      weight += own;
    }
    const current = known.forms[0]!;
    if (previous) {
      pairs.set(
        pairCode(previous.term, term),
        PAIR_WEIGHT * Math.min(1, previous.weight + current.weight),
      );
    }
    previous = current;
  }
  return { terms: [...terms.values()], pairs, name: nameTerm(identifierKey(need)), weight };
}
