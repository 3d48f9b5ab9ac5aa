import { stem } from 'porter2';
import { isAscii, tokenEnd } from './ascii-tokens';
import { STOP_WORDS } from './word-lists';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const TOKEN = new RegExp(
  String.raw`[${UNSPACED}]+|\p{N}+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  'gu',
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;
const LATIN_ACCENT = /(?<=[a-z])[\u0300-\u036f]+/gi;
/** Longer runs of letters are keys, hashes or encoded data. */
export const MAX_WORD_LENGTH = 40;
const MAX_KNOWN_TERMS = 50_000;

/** Stemming is slow, and most words come again. */
const knownTerms = new Map<string, string>();

/** Whether a word is in a script that puts no spaces between words, or joins endings to them. */
export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) > 127 && STARTS_UNSPACED.test(word);
}

function isWordSized(token: string): boolean {
  return token.length <= MAX_WORD_LENGTH;
}

function characterPairs(run: string): string[] {
  const characters = Array.from(run);
  return characters.length === 1
    ? characters
    : characters.slice(1).map((character, at) => characters[at] + character);
}

function asciiWordsOf(text: string): string[] {
  const words: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = tokenEnd(text, start);
    if (end > start && end - start <= MAX_WORD_LENGTH)
      words.push(text.slice(start, end).toLowerCase());
    start = Math.max(end, start + 1);
  }
  return words;
}

/** Lower-case words without accents. Identifiers are split, and unspaced text becomes pairs of characters. */
export function wordsOf(text: string): string[] {
  // The same rules, several times faster for the text that most services have.
  if (isAscii(text)) return asciiWordsOf(text);
  const plain = text.normalize('NFKD').replace(LATIN_ACCENT, '').normalize('NFC');
  const words: string[] = [];
  for (const token of plain.replace(CAMEL_HUMP, ' ').toLowerCase().match(TOKEN) ?? []) {
    if (isUnspaced(token)) for (const pair of characterPairs(token)) words.push(pair);
    else if (isWordSized(token)) words.push(token);
  }
  return words;
}

/** The form in which a word is indexed; nothing for a stop word. */
export function stemOf(word: string): string | undefined {
  return STOP_WORDS.has(word) ? undefined : stem(word);
}

/** As `stemOf`, but quicker for a word that it has had. */
export function termOf(word: string): string | undefined {
  let term = knownTerms.get(word);
  if (term === undefined) {
    if (knownTerms.size === MAX_KNOWN_TERMS) knownTerms.clear();
    term = stemOf(word) ?? '';
    knownTerms.set(word, term);
  }
  return term || undefined;
}

/** An identifier as the words that a sentence model knows: `getOrder_status` is `get Order status`. */
export function spellOut(name: string): string {
  return name
    .replace(CAMEL_HUMP, ' ')
    .replace(/[\s_\-./]+/g, ' ')
    .trim();
}

/** Equal for two spellings of one name: `get_order`, `getOrder` and `Get order`. */
export function lettersOf(name: string): string {
  return wordsOf(name).join('');
}

/** The term under which a whole name is indexed. No word can equal it. */
export function nameTerm(name: string): string {
  return `=${lettersOf(name) || name.trim()}`;
}

/** FNV-1a. */
export function termHash(term: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return hash;
}

/** A number for two terms that stand side by side, from their hashes. */
export function pairCode(first: number, second: number): number {
  return Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ second;
}

/** A text's distinct terms, in order. */
export function termsOf(text: string): string[] {
  return [...new Set(wordsOf(text).flatMap((word) => termOf(word) ?? []))];
}
