import { lengthOf, quantize } from './vectors';
import type { Vector } from './vectors';

/** The vectors of one service's passages, and after them their centroid: the service as a whole. */
export class PassageVectors {
  readonly centroid: number;
  private readonly values: Int8Array;
  private readonly lengths: number[];

  /** Prompts and resources, the `secondary` passages, have no part in the centroid. */
  constructor(vectors: Vector[], secondary: boolean[]) {
    const width = vectors[0]?.length ?? 0;
    const sum = new Float32Array(width);
    this.lengths = vectors.map(lengthOf);
    for (const [row, vector] of vectors.entries()) {
      const scale = secondary[row] ? 0 : 1 / this.lengths[row]!;
      for (let at = 0; at < width; at++) sum[at]! += vector[at]! * scale;
    }
    const centroid = quantize(sum);
    const rows = [...vectors, centroid];
    this.centroid = vectors.length;
    this.lengths.push(lengthOf(centroid));
    this.values = new Int8Array(rows.length * width);
    for (const [row, vector] of rows.entries()) this.values.set(vector, row * width);
  }

  /** Between a passage or the centroid, and a vector of length 1. */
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
