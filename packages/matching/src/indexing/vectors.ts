/** An embedding as it is stored: one signed byte for each dimension. Only its direction counts. */
export type Vector = Int8Array;

export function quantize(embedding: Float32Array): Vector {
  const largest = embedding.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return Int8Array.from(embedding, (value) => Math.round((value / largest) * 127));
}

/** One bit for each dimension: whether it is positive. */
export function signsOf(vector: Float32Array | Vector): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 128) * 4);
  for (let at = 0; at < vector.length; at++) if (vector[at]! > 0) signs[at >> 5]! |= 1 << (at & 31);
  return signs;
}

function lengthOf(vector: Float32Array | Vector): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at]! * vector[at]!;
  return Math.sqrt(squares) || 1;
}

export function normalized(vector: Float32Array): Float32Array {
  const length = lengthOf(vector);
  return vector.map((value) => value / length);
}

/** Counts set bits within each group of four. */
function nibbleCounts(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  return (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
}

function byteCounts(nibbles: number): number {
  return (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
}

/** The vectors of one service's passages, packed for scanning. */
export class PassageVectors {
  /** The length of the sum of the passages' unit vectors, each times its share. */
  readonly centroidLength: number;
  private readonly values: Int8Array;
  private readonly signs: Int32Array;
  private readonly lengths: number[];

  constructor(vectors: Vector[], shares: number[]) {
    const width = vectors[0]?.length ?? 0;
    const words = Math.ceil(width / 128) * 4;
    const centroid = new Float32Array(width);
    this.values = new Int8Array(vectors.length * width);
    this.signs = new Int32Array(vectors.length * words);
    this.lengths = vectors.map(lengthOf);
    for (const [row, vector] of vectors.entries()) {
      this.values.set(vector, row * width);
      this.signs.set(signsOf(vector), row * words);
      const scale = shares[row]! / this.lengths[row]!;
      for (let at = 0; at < width; at++) centroid[at]! += vector[at]! * scale;
    }
    this.centroidLength = lengthOf(centroid);
  }

  /** The fewest signs in which any passage differs from the query: a cheap stand-in for the angle. */
  nearestBySigns(query: Int32Array): number {
    const { signs } = this;
    const words = query.length;
    let nearest = words * 32;
    for (let start = 0; start < signs.length; start += words) {
      let distance = 0;
      for (let at = 0; at < words; at += 4) {
        const row = start + at;
        const low =
          nibbleCounts(signs[row]! ^ query[at]!) + nibbleCounts(signs[row + 1]! ^ query[at + 1]!);
        const high =
          nibbleCounts(signs[row + 2]! ^ query[at + 2]!) +
          nibbleCounts(signs[row + 3]! ^ query[at + 3]!);
        distance += Math.imul(byteCounts(low) + byteCounts(high), 0x01010101) >>> 24;
      }
      if (distance < nearest) nearest = distance;
    }
    return nearest;
  }

  /** With each passage, for a query of length 1. */
  cosines(query: Float32Array): number[] {
    const { values } = this;
    const width = query.length;
    return this.lengths.map((length, row) => {
      const start = row * width;
      let dot = 0;
      for (let at = 0; at < width; at++) dot += values[start + at]! * query[at]!;
      return dot / length;
    });
  }
}
