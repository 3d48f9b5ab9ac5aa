type Numbers = Int32Array | Float32Array | Float64Array;

/** The array itself if it has this length, and otherwise a copy with room to spare. */
export function grown<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const SameKind = array.constructor as new (length: number) => T;
  const larger = new SameKind(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
