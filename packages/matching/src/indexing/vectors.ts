/** An embedding as it is stored: one signed byte for each dimension. Only its direction counts. */
export type Vector = Int8Array;

export function quantize(embedding: Float32Array): Vector {
  const largest = embedding.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return new Int8Array(embedding.map((value) => Math.round((value / largest) * 127)));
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

/** The vectors of one service's passages. */
export class PassageVectors {
  private readonly values: Int8Array;
  private readonly lengths: number[];
  private readonly centroidLength: number;

  /** Prompts and resources, the `secondary` passages, have no part in what the service as a whole is about. */
  constructor(
    vectors: Vector[],
    private readonly secondary: boolean[],
  ) {
    const width = vectors[0]?.length ?? 0;
    const centroid = new Float32Array(width);
    this.values = new Int8Array(vectors.length * width);
    this.lengths = vectors.map(lengthOf);
    for (const [row, vector] of vectors.entries()) {
      this.values.set(vector, row * width);
      const scale = secondary[row] ? 0 : 1 / this.lengths[row]!;
      for (let at = 0; at < width; at++) centroid[at]! += vector[at]! * scale;
    }
    this.centroidLength = lengthOf(centroid);
  }

  /** With the passages' centroid and with each passage, for a query of length 1. */
  cosines(query: Float32Array): { whole: number; passages: number[] } {
    const { values, secondary } = this;
    const width = query.length;
    let sum = 0;
    const passages = this.lengths.map((length, row) => {
      const start = row * width;
      let dot = 0;
      for (let at = 0; at < width; at++) dot += values[start + at]! * query[at]!;
      if (!secondary[row]) sum += dot / length;
      return dot / length;
    });
    return { whole: sum / this.centroidLength, passages };
  }
}
