import { dot, lengthOf, sumOf } from '../indexing/vectors';
import { contentTerms } from '../ranking/need';

/** A need joins a group whose mean direction is at least this close. */
const MIN_COSINE = 0.55;
/** Above a half, so that a shared verb does not join two needs of two words. */
const MIN_OVERLAP = 0.55;

interface Group {
  /** Those of its first need. */
  terms: ReadonlySet<string>;
  /** The sum of its needs' embeddings, and its length. */
  sum?: { vector: Float32Array; length: number };
}

/** Groups needs one at a time, so that whoever calls it can pause between them. */
export class NeedGrouper {
  private readonly groups: Group[] = [];

  /** Gives the number of the need's group, from 0. An embedding has the length 1. */
  add(need: string, embedding?: Float32Array): number {
    const terms = new Set(contentTerms(need));
    let best = { at: this.groups.length, likeness: embedding ? MIN_COSINE : MIN_OVERLAP };
    for (const [at, group] of this.groups.entries()) {
      const likeness =
        embedding && group.sum
          ? dot(embedding, group.sum.vector) / group.sum.length
          : overlap(terms, group.terms);
      if (likeness > best.likeness) best = { at, likeness };
    }

    const group = (this.groups[best.at] ??= { terms });
    if (embedding) {
      const vector = group.sum ? sumOf([group.sum.vector, embedding]) : embedding;
      group.sum = { vector, length: lengthOf(vector) };
    }
    return best.at;
  }
}

/** The cosine of two sets. */
function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared && shared / Math.sqrt(a.size * b.size);
}
