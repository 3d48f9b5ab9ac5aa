import { nextNonAscii, tokenEnd } from './ascii-tokens';
import { isUnspaced, MAX_WORD_LENGTH, stemOf, termHash, wordsOf } from './terms';
import { TokenCache } from './token-cache';
import { FOREIGN_STOP_WORDS } from './word-lists';

/** One word of a text as a small integer: the number of its term, and then two flags. */
export type Word = number;

/** In place of a term, for a word that has none. */
export const STOP = 0;

const GRAMMAR = 1;
const UNSPACED = 2;
const FLAG_BITS = 2;
const MAX_KNOWN_WORDS = 50_000;
const MAX_SHARED_TERMS = 50_000;

export function termIn(word: Word): number {
  return word >> FLAG_BITS;
}

/** Whether a word is only grammar. In most languages those are short. */
export function isGrammar(word: Word): boolean {
  return (word & GRAMMAR) !== 0;
}

export function isUnspacedWord(word: Word): boolean {
  return (word & UNSPACED) !== 0;
}

/**
 * Gives terms numbers. Each word of a text then costs one look-up, and all that follows works on
 * arrays, which is what makes an index quick to build.
 */
export class Lexicon {
  /** By term. */
  readonly hashes: number[] = [0];
  private readonly texts: string[] = [''];
  private readonly numbers = new Map<string, number>();
  private readonly free: number[] = [];
  private readonly asciiWords = new TokenCache((spelling) => this.learn(spelling));
  private readonly otherWords = new Map<string, Word>();

  get size(): number {
    return this.numbers.size;
  }

  /** Adds the terms that it does not have. */
  read(text: string): Word[] {
    const words: Word[] = [];
    // One quotation mark does not put a whole text through the slow rules for other scripts.
    for (let start = 0; start < text.length;) {
      const [asciiEnd, otherEnd] = nextNonAscii(text, start);
      this.readAscii(text, start, asciiEnd, words);
      if (otherEnd > asciiEnd)
        for (const spelling of wordsOf(text.slice(asciiEnd, otherEnd)))
          words.push(this.wordOf(spelling));
      start = otherEnd;
    }
    return words;
  }

  /** Gives a known term the number that it has. */
  add(text: string): number {
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    const term = this.free.pop() ?? this.texts.length;
    this.numbers.set(text, term);
    this.texts[term] = text;
    this.hashes[term] = termHash(text);
    return term;
  }

  find(text: string): number | undefined {
    return this.numbers.get(text);
  }

  textOf(term: number): string {
    return this.texts[term]!;
  }

  /** The numbers of the others are used again. */
  keepOnly(isUsed: (term: number) => boolean): void {
    this.asciiWords.clear();
    this.otherWords.clear();
    for (const [text, term] of this.numbers) {
      if (isUsed(term)) continue;
      this.numbers.delete(text);
      this.texts[term] = '';
      this.free.push(term);
    }
  }

  private readAscii(text: string, from: number, to: number, words: Word[]): void {
    for (let start = from; start < to;) {
      const end = tokenEnd(text, start);
      if (end > start && end - start <= MAX_WORD_LENGTH)
        words.push(this.asciiWords.get(text, start, end));
      start = Math.max(end, start + 1);
    }
  }

  private wordOf(spelling: string): Word {
    let word = this.otherWords.get(spelling);
    if (word === undefined) {
      if (this.otherWords.size === MAX_KNOWN_WORDS) this.otherWords.clear();
      this.otherWords.set(spelling, (word = this.learn(spelling)));
    }
    return word;
  }

  private learn(spelling: string): Word {
    const text = stemOf(spelling);
    const unspaced = isUnspaced(spelling);
    const grammar =
      text === undefined || (spelling.length <= 2 && !unspaced) || FOREIGN_STOP_WORDS.has(spelling);
    const term = text === undefined ? STOP : this.add(text);
    return (term << FLAG_BITS) | (unspaced ? UNSPACED : 0) | (grammar ? GRAMMAR : 0);
  }
}

let shared = new Lexicon();

/** For text that is read and not indexed. A later call may give another, with other numbers. */
export function sharedLexicon(): Lexicon {
  if (shared.size > MAX_SHARED_TERMS) shared = new Lexicon();
  return shared;
}
