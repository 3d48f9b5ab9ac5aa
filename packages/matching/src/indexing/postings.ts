import { grown } from '../grown';
import type { Lexicon } from '../text/lexicon';
import type { Tally } from '../text/tally';
import { IntegerLists } from './integer-lists';

/** A document: the numbers of its terms, and the weighted frequency of each as a posting has it. */
export interface Bag {
  terms: number[];
  frequencies: number[];
  length: number;
}

// A posting is one integer: the document, then its frequency.
const FREQUENCY_BITS = 7;
const FREQUENCY_MASK = (1 << FREQUENCY_BITS) - 1;
const NONE = new Int32Array(0);
const MIN_REMOVED_TO_SWEEP = 256;

export function documentOf(posting: number): number {
  return posting >>> FREQUENCY_BITS;
}

/** Stored as a square root, so that steps are fine where scores are sensitive to them. */
export function frequencyOf(posting: number): number {
  const root = (posting & FREQUENCY_MASK) / 16;
  return root * root;
}

export function bagOf(frequencies: Tally, length: number): Bag {
  const bag: Bag = { terms: [], frequencies: [], length };
  for (let at = 0; at < frequencies.size; at++) {
    const root = Math.round(Math.sqrt(frequencies.sumAt(at)) * 16);
    bag.terms.push(frequencies.termAt(at));
    bag.frequencies.push(Math.min(FREQUENCY_MASK, root));
  }
  return bag;
}

/**
 * An inverted index. A removed document's postings stay until enough have gathered to pay for a
 * sweep, and only then is its number used again; readers look only at documents that they have.
 */
export class Postings {
  /** No document has this number, or a higher one. */
  count = 0;
  /** By document. */
  lengths = new Float32Array(0);
  private readonly byTerm = new IntegerLists();
  /** The terms of documents whose numbers were used again. They are sorted when next read. */
  private readonly unsorted = new Set<number>();
  private readonly free: number[] = [];
  private removed: number[] = [];

  constructor(private readonly lexicon: Lexicon) {}

  /** In the order of their documents. Valid until the index changes. */
  of(text: string): Int32Array {
    const term = this.lexicon.find(text);
    if (term === undefined) return NONE;
    const postings = this.byTerm.of(term);
    return this.unsorted.delete(term) ? postings.sort() : postings;
  }

  has(term: number): boolean {
    return !this.byTerm.isEmpty(term);
  }

  *terms(): Iterable<string> {
    for (let term = 0; term < this.byTerm.count; term++)
      if (this.has(term)) yield this.lexicon.textOf(term);
  }

  add({ terms, frequencies, length }: Bag): number {
    if (this.free.length > 0) for (const term of terms) this.unsorted.add(term);
    const document = this.free.pop() ?? this.count++;
    this.lengths = grown(this.lengths, this.count);
    this.lengths[document] = length;
    for (let at = 0; at < terms.length; at++)
      this.byTerm.push(terms[at]!, (document << FREQUENCY_BITS) | frequencies[at]!);
    return document;
  }

  /** Tells whether this led to a sweep, after which some terms may be gone. */
  remove(document: number): boolean {
    this.removed.push(document);
    if (this.removed.length < Math.max(MIN_REMOVED_TO_SWEEP, this.count / 5)) return false;
    this.sweep();
    return true;
  }

  private sweep(): void {
    const gone = new Uint8Array(this.count);
    for (const document of this.removed) {
      gone[document] = 1;
      this.free.push(document);
    }
    this.removed = [];
    this.byTerm.keepOnly((posting) => !gone[documentOf(posting)]);
  }
}
