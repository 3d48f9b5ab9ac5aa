/** A document as weighted term frequencies. */
export interface Bag {
  terms: Map<string, number>;
  length: number;
}

// A posting is one small integer, which V8 stores unboxed: the document, then its frequency.
const FREQUENCY_BITS = 7;
const FREQUENCY_MASK = (1 << FREQUENCY_BITS) - 1;
const NONE: readonly number[] = [];
const MIN_REMOVED_TO_SWEEP = 256;

export function documentOf(posting: number): number {
  return posting >>> FREQUENCY_BITS;
}

/** Stored as a square root, so that steps are fine where scores are sensitive to them. */
export function frequencyOf(posting: number): number {
  const root = (posting & FREQUENCY_MASK) / 16;
  return root * root;
}

function postingOf(document: number, frequency: number): number {
  return (
    (document << FREQUENCY_BITS) | Math.min(FREQUENCY_MASK, Math.round(Math.sqrt(frequency) * 16))
  );
}

/**
 * An inverted index. A removed document's postings stay until enough have gathered to pay for a
 * sweep, and only then is its number used again; readers look only at documents that they have.
 */
export class Postings {
  /** By document. */
  readonly lengths: number[] = [];
  private readonly byTerm = new Map<string, number[]>();
  private readonly free: number[] = [];
  private removed: number[] = [];

  of(term: string): readonly number[] {
    return this.byTerm.get(term) ?? NONE;
  }

  terms(): Iterable<string> {
    return this.byTerm.keys();
  }

  add({ terms, length }: Bag): number {
    const document = this.free.pop() ?? this.lengths.length;
    this.lengths[document] = length;
    for (const [term, frequency] of terms) {
      const postings = this.byTerm.get(term);
      if (postings) postings.push(postingOf(document, frequency));
      else this.byTerm.set(term, [postingOf(document, frequency)]);
    }
    return document;
  }

  /** Tells whether this led to a sweep, after which some terms may be gone. */
  remove(document: number): boolean {
    this.removed.push(document);
    if (this.removed.length < Math.max(MIN_REMOVED_TO_SWEEP, this.lengths.length / 5)) return false;
    this.sweep();
    return true;
  }

  private sweep(): void {
    const gone = new Uint8Array(this.lengths.length);
    for (const document of this.removed) {
      gone[document] = 1;
      this.free.push(document);
    }
    this.removed = [];
    for (const [term, postings] of this.byTerm) {
      let kept = 0;
      for (const posting of postings) if (!gone[documentOf(posting)]) postings[kept++] = posting;
      if (kept === 0) this.byTerm.delete(term);
      else postings.length = kept;
    }
  }
}
