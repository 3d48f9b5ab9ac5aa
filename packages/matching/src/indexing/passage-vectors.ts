import { lengthOf } from './vectors';
import type { Vector } from './vectors';

/** The vectors of one service's passages, a row for each. */
export class PassageVectors {
  private readonly width: number;
  private readonly values: Int8Array;
  private readonly lengths: number[];

  constructor(vectors: Vector[]) {
    this.width = vectors[0]?.length ?? 0;
    this.lengths = vectors.map(lengthOf);
    this.values = new Int8Array(vectors.length * this.width);
    for (const [row, vector] of vectors.entries()) this.values.set(vector, row * this.width);
  }

  /** A passage's direction, as a vector of this length. */
  scaled(row: number, length: number): Float32Array {
    const { width, values } = this;
    const scale = length / this.lengths[row]!;
    const vector = new Float32Array(width);
    for (let at = 0; at < width; at++) vector[at] = values[row * width + at]! * scale;
    return vector;
  }

  /** Between a passage and a vector, times that vector's length. */
  cosine(row: number, other: Float32Array): number {
    const { values } = this;
    const start = row * other.length;
    // Two sums, so that each addition need not wait for the last.
    let even = 0;
    let odd = 0;
    let at = 0;
    for (; at + 1 < other.length; at += 2) {
      even += values[start + at]! * other[at]!;
      odd += values[start + at + 1]! * other[at + 1]!;
    }
    if (at < other.length) even += values[start + at]! * other[at]!;
    return (even + odd) / this.lengths[row]!;
  }
}
