import type { Vector } from './vectors';

/** Rows are whole blocks of four words, which is how they are compared. */
function signsOf(vector: Float32Array | Vector): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 128) * 4);
  for (let at = 0; at < vector.length; at++)
    signs[at >> 5]! |= Number(vector[at]! > 0) << (at & 31);
  return signs;
}

/** Counts set bits within each group of four. */
function nibbleCounts(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
}

function bitCount(a: number, b: number, c: number, d: number): number {
  const low = (nibbleCounts(a) + nibbleCounts(b)) | 0;
  const high = (nibbleCounts(c) + nibbleCounts(d)) | 0;
  const bytes =
    (low & 0x0f0f0f0f) +
    ((low >>> 4) & 0x0f0f0f0f) +
    (high & 0x0f0f0f0f) +
    ((high >>> 4) & 0x0f0f0f0f);
  return Math.imul(bytes, 0x01010101) >>> 24;
}

/**
 * One bit for each dimension of each passage's vector: whether it is positive. The share of signs
 * in which two vectors differ estimates their angle, at a small part of the cost of measuring it.
 */
export class SignTable {
  private signs = new Int32Array(0);
  /** By passage: its service's number plus one, or 0 while it has no vector. */
  private owners = new Int32Array(0);

  set(passage: number, owner: number, vector: Vector): void {
    const row = signsOf(vector);
    if (passage >= this.owners.length) {
      const rows = Math.ceil((passage + 1) * 1.25);
      this.owners = grown(this.owners, rows);
      this.signs = grown(this.signs, rows * row.length);
    }
    this.signs.set(row, passage * row.length);
    this.owners[passage] = owner + 1;
  }

  clear(passage: number): void {
    if (passage < this.owners.length) this.owners[passage] = 0;
  }

  /** By service, the estimated cosine of its nearest passage; -1 if it has no vectors. */
  nearest(embedding: Float32Array, serviceCount: number): Float32Array {
    const { signs, owners } = this;
    const query = signsOf(embedding);
    const words = query.length;
    const cosineAt = Float32Array.from({ length: words * 32 + 1 }, (_, distance) =>
      Math.max(0, Math.cos((Math.PI * distance) / embedding.length)),
    );
    const nearest = new Float32Array(serviceCount).fill(-1);
    for (let passage = 0; passage < owners.length; passage++) {
      const owner = owners[passage]! - 1;
      if (owner < 0) continue;
      let distance = 0;
      for (let at = 0, row = passage * words; at < words; at += 4, row += 4) {
        distance += bitCount(
          signs[row]! ^ query[at]!,
          signs[row + 1]! ^ query[at + 1]!,
          signs[row + 2]! ^ query[at + 2]!,
          signs[row + 3]! ^ query[at + 3]!,
        );
      }
      if (cosineAt[distance]! > nearest[owner]!) nearest[owner] = cosineAt[distance]!;
    }
    return nearest;
  }
}

function grown(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}
