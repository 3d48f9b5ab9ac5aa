import { grown } from '../grown';

/**
 * Sums of positive amounts, by the number of a term. It is cleared and used again, since a new
 * `Map` for each text costs several times as much.
 */
export class Tally {
  private sums = new Float64Array(1024);
  private added = new Int32Array(1024);
  /** How many terms have a sum. */
  size = 0;

  /** In the order in which they came. */
  termAt(at: number): number {
    return this.added[at]!;
  }

  sumAt(at: number): number {
    return this.sums[this.added[at]!]!;
  }

  /** Gives the new sum. */
  add(term: number, amount: number): number {
    if (term >= this.sums.length) this.grow(term + 1);
    const before = this.sums[term]!;
    if (before === 0) this.added[this.size++] = term;
    return (this.sums[term] = before + amount);
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.sums[this.added[at]!] = 0;
    this.size = 0;
  }

  private grow(length: number): void {
    this.sums = grown(this.sums, length);
    this.added = grown(this.added, length);
  }
}
