/** An embedding as it is stored: one signed byte for each dimension. Only its direction counts. */
export type Vector = Int8Array;

/** A need as a whole, and the phrases in it. Each vector has a length of 1. */
export interface NeedEmbedding {
  whole: Float32Array;
  phrases: Float32Array[];
  /** The model knows hardly any of its words, so a small cosine with it is chance. */
  isUnfamiliar?: boolean;
}

export function quantize(embedding: Float32Array): Vector {
  let largest = Number.MIN_VALUE;
  for (let at = 0; at < embedding.length; at++)
    largest = Math.max(largest, Math.abs(embedding[at]!));
  const vector = new Int8Array(embedding.length);
  for (let at = 0; at < vector.length; at++)
    vector[at] = Math.round((embedding[at]! / largest) * 127);
  return vector;
}

export function lengthOf(vector: Float32Array | Vector): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at]! * vector[at]!;
  return Math.sqrt(squares) || 1;
}

export function normalized(vector: Float32Array): Float32Array {
  const length = lengthOf(vector);
  const unit = new Float32Array(vector.length);
  for (let at = 0; at < unit.length; at++) unit[at] = vector[at]! / length;
  return unit;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export function sumOf(vectors: Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let at = 0; at < sum.length; at++) sum[at]! += vector[at]!;
  }
  return sum;
}

export function meanDirection(vectors: Float32Array[]): Float32Array {
  return normalized(sumOf(vectors));
}
