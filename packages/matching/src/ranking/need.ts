import { identifierKey } from '@waypost/model';
import { documentOf } from '../indexing/postings';
import type { TextIndex } from '../indexing/text-index';
import type { NeedEmbedding } from '../indexing/vectors';
import { compareText } from '../indexing/view';
import type { View } from '../indexing/view';
import { effectOfVerb } from '../text/actions';
import type { Effect } from '../text/actions';
import { isUnspaced, nameTerm, pairCode, termHash, termOf, wordsOf } from '../text/terms';
import { COMMON_WORDS, COURTESY_WORDS, GENERIC_WORDS } from '../text/word-lists';

/** What a caller asks for. Without an embedding, ranking is lexical. */
export interface Need {
  text: string;
  embedding?: NeedEmbedding;
  /** Whether the text is an identifier in our namespace. */
  isOurs?: boolean;
}

interface Form {
  term: string;
  weight: number;
}

export interface NeedTerm {
  /** As the caller wrote it. */
  word: string;
  /** False for a generic word, a number or a letter. */
  isSpecific: boolean;
  /** The term itself and those spelled like it, each with what a match is worth, the best first. */
  forms: [Form, ...Form[]];
}

export interface ParsedNeed {
  terms: NeedTerm[];
  /** What it is worth when two terms stand side by side as they do in the need, by their code. */
  pairs: Map<number, number>;
  /** Matches a passage that has the need as its name. */
  name: string;
  /** Brings the scores of long, short and vague needs to one scale. */
  scale: number;
  /** Set when the first term is a general verb, and another says what it is to be done to. */
  action?: { term: string; effect: Effect };
  /** As its embedding says. */
  isUnfamiliar?: boolean;
}

const GENERIC_TERMS = new Set([...GENERIC_WORDS].map(termOf));
const GENERIC_WEIGHT = 0.55;
const COMMON_TERMS = new Set([...COMMON_WORDS].map(termOf));
const COMMON_RARITY = 0.6;
/** A word that every service has still counts a little, since they may all be relevant. */
const LEAST_RARITY = 0.4;
/** Numbers and single letters are nearly always a call's arguments. */
const ARGUMENT_WEIGHT = 0.3;
const SIMILAR_WEIGHT = 0.6;
/** A word that no service has may well be a misspelling. */
const RESPELLED_WEIGHT = 0.8;
const PAIR_WEIGHT = 0.45;
/** A long need matches more by chance, but is never matched in full. */
const LENGTH_EFFECT = 0.4;
const VAGUE_SCALE = 0.4;
/** Rarity is computed as if this many more services lacked the term, or a catalog of five would make every word look common. */
const PRIOR_SERVICES = 30;

function importance(term: string): number {
  if (GENERIC_TERMS.has(term)) return GENERIC_WEIGHT;
  return /^\d/.test(term) || (term.length === 1 && !isUnspaced(term)) ? ARGUMENT_WEIGHT : 1;
}

/** A term's weight whatever the catalog holds. It is 1 unless the term is generic, common or a number. */
export function termWeight(term: string): number {
  return importance(term) * (COMMON_TERMS.has(term) ? COMMON_RARITY : 1);
}

function holdersOf(term: string, text: TextIndex, { includes }: View): number {
  let holders = 0;
  const postings = text.serviceDocs.of(term);
  for (let at = 0; at < postings.length; at++) holders += includes[documentOf(postings[at]!)] ?? 0;
  return holders;
}

/** BM25's inverse document frequency, scaled so that a term which one service or none has gets 1. */
function rarity(term: string, holders: number, view: View): number {
  const total = view.services.length + PRIOR_SERVICES + 1;
  const measured = Math.log(total / (Math.max(1, holders) + 0.5)) / Math.log(total / 1.5);
  return Math.min(COMMON_TERMS.has(term) ? COMMON_RARITY : 1, Math.max(LEAST_RARITY, measured));
}

function formsOf(term: string, text: TextIndex, view: View): NeedTerm['forms'] {
  const holders = holdersOf(term, text, view);
  const own = importance(term) * rarity(term, holders, view);
  const share = holders > 0 ? SIMILAR_WEIGHT : RESPELLED_WEIGHT;
  const similar = (importance(term) === 1 ? text.vocabulary.similarTo(term) : [])
    .map(({ term: other, similarity }) => {
      const worth = importance(other) * rarity(other, holdersOf(other, text, view), view);
      return { term: other, weight: share * similarity * Math.min(own, worth) };
    })
    .sort((a, b) => b.weight - a.weight || compareText(a.term, b.term));
  return [{ term, weight: own }, ...similar];
}

/** Each word that counts, with its term. Courtesy words are dropped, unless the need has no others. */
function contentWords(need: string): [word: string, term: string][] {
  const all = wordsOf(need).flatMap((word): [string, string][] => {
    const term = termOf(word);
    return term === undefined ? [] : [[word, term]];
  });
  const content = all.filter(([word]) => !COURTESY_WORDS.has(word));
  return content.length > 0 ? content : all;
}

export function contentTerms(need: string): string[] {
  return [...new Set(contentWords(need).map(([, term]) => term))];
}

function actionOf([first, ...rest]: NeedTerm[]): ParsedNeed['action'] {
  const term = first?.forms[0].term ?? '';
  const effect = effectOfVerb(term);
  return effect && rest.some(({ isSpecific }) => isSpecific) ? { term, effect } : undefined;
}

function scaleOf(terms: NeedTerm[]): number {
  const weight = terms.reduce((sum, { forms }) => sum + forms[0].weight, 0);
  const isVague = terms.every(({ forms }) => importance(forms[0].term) < 1);
  return Math.max(1, weight) ** -LENGTH_EFFECT * (isVague ? VAGUE_SCALE : 1);
}

export function parseNeed(need: string, text: TextIndex, view: View): ParsedNeed {
  const byTerm = new Map<string, NeedTerm>();
  const pairs = new Map<number, number>();
  let previous: Form | undefined;
  for (const [word, term] of contentWords(need)) {
    const known = byTerm.get(term) ?? {
      word,
      isSpecific: importance(term) === 1,
      forms: formsOf(term, text, view),
    };
    byTerm.set(term, known);
    const [current] = known.forms;
    if (previous) {
      pairs.set(
        pairCode(termHash(previous.term), termHash(term)),
        PAIR_WEIGHT * Math.min(1, previous.weight + current.weight),
      );
    }
    previous = current;
  }
  const terms = [...byTerm.values()];
  return {
    terms,
    pairs,
    name: nameTerm(identifierKey(need)),
    scale: scaleOf(terms),
    action: actionOf(terms),
  };
}
