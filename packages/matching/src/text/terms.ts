import { stem } from 'porter2';
import { STOP_WORDS } from './word-lists';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const TOKEN = new RegExp(
  String.raw`[${UNSPACED}]+|\p{N}+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  'gu',
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;
const LATIN_ACCENT = /(?<=[a-z])[\u0300-\u036f]+/gi;
const ASCII_TOKEN = /[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]*[a-z]+|[A-Z]+|\d+/g;
const NOT_ASCII = /[^ -~\s]/;
/** Longer runs of letters are keys, hashes or encoded data. */
const MAX_WORD_LENGTH = 40;
const MAX_KNOWN_TERMS = 50_000;

/** Stemming is most of the cost of indexing, and most words come again. */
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

/** Lower-case words without accents. Identifiers are split, and unspaced text becomes pairs of characters. */
export function wordsOf(text: string): string[] {
  // The same rules, several times faster for the text that most services have.
  if (!NOT_ASCII.test(text)) {
    return (text.match(ASCII_TOKEN) ?? []).filter(isWordSized).map((word) => word.toLowerCase());
  }
  const plain = text.normalize('NFKD').replace(LATIN_ACCENT, '').normalize('NFC');
  const words: string[] = [];
  for (const token of plain.replace(CAMEL_HUMP, ' ').toLowerCase().match(TOKEN) ?? []) {
    if (isUnspaced(token)) for (const pair of characterPairs(token)) words.push(pair);
    else if (isWordSized(token)) words.push(token);
  }
  return words;
}

/** The form in which a word is indexed; nothing for a stop word. */
export function termOf(word: string): string | undefined {
  let term = knownTerms.get(word);
  if (term === undefined) {
    if (knownTerms.size === MAX_KNOWN_TERMS) knownTerms.clear();
    term = STOP_WORDS.has(word) ? '' : stem(word);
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

/** A number for two terms that stand side by side (FNV-1a). */
export function pairCode(first: string, second: string): number {
  let code = 0x811c9dc5;
  for (let at = 0; at < first.length; at++)
    code = Math.imul(code ^ first.charCodeAt(at), 0x01000193);
  code = Math.imul(code, 0x01000193);
  for (let at = 0; at < second.length; at++)
    code = Math.imul(code ^ second.charCodeAt(at), 0x01000193);
  return code;
}

/** A text's distinct terms, in order. */
export function termsOf(text: string): string[] {
  return [...new Set(wordsOf(text).flatMap((word) => termOf(word) ?? []))];
}
