import { documentOf, frequencyOf } from '../indexing/postings';
import type { Postings } from '../indexing/postings';
import type { NeedTerm } from './need';

const SATURATION = 1.8;
/**
 * All terms are scored over this many documents before any goes on, so that those stay in the
 * processor's cache. Among a million documents, that takes less than half the time.
 */
const BLOCK = 8192;

export interface LengthNorm {
  /** From 0 to 1, how far a long document is marked down. */
  effect: number;
  average: number;
}

/** The service of each document, or -1, and how many services there are. */
export interface Owners {
  byDocument: Int32Array;
  count: number;
}

/** How far the postings of one form of a term have been read. */
interface Cursor {
  postings: Int32Array;
  next: number;
  weight: number;
  /** Its term's place in the need, counted from 1. */
  term: number;
}

/** BM25 for one need. A document earns once for each term, by the best form that it has. */
export class Bm25 {
  /** By document. */
  readonly scores: Float32Array;
  /** By document, the last of the need's terms that it has, counted from 1. */
  readonly lastTerms: Uint16Array;
  /** By owner, the score of its best document. Empty without owners. */
  readonly best: Float32Array;

  constructor(
    terms: NeedTerm[],
    private readonly index: Postings,
    private readonly norm: LengthNorm,
    private readonly owners?: Owners,
  ) {
    this.scores = new Float32Array(index.count);
    this.lastTerms = new Uint16Array(index.count);
    this.best = new Float32Array(owners?.count ?? 0);
    const cursors = terms.flatMap(({ forms }, at) =>
      forms.map(({ term, weight }) => ({
        postings: index.of(term),
        next: 0,
        weight,
        term: at + 1,
      })),
    );
    for (let start = 0; start < index.count; start += BLOCK)
      for (const cursor of cursors) this.advance(cursor, start + BLOCK);
  }

  /** Scores the cursor's documents below `end`. */
  private advance(cursor: Cursor, end: number): void {
    const { scores, lastTerms, best, norm } = this;
    const { lengths } = this.index;
    const owners = this.owners?.byDocument;
    const { postings, term } = cursor;
    const most = cursor.weight * (SATURATION + 1);
    const base = SATURATION * (1 - norm.effect);
    const perLength = (SATURATION * norm.effect) / norm.average;
    let { next } = cursor;
    for (; next < postings.length; next++) {
      const document = documentOf(postings[next]!);
      if (document >= end) break;
      if (lastTerms[document] === term) continue;
      lastTerms[document] = term;
      const frequency = frequencyOf(postings[next]!);
      const earned = (most * frequency) / (frequency + base + perLength * lengths[document]!);
      const score = (scores[document]! += earned);
      const owner = owners ? owners[document]! : -1;
      if (owner >= 0 && score > best[owner]!) best[owner] = score;
    }
    cursor.next = next;
  }
}
