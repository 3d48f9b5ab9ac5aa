/**
 * The places of the positive levels, the highest first; equals keep their order. A counting sort,
 * since this runs over every service for every need.
 */
export function descending(levels: Uint16Array, highest: number): Uint32Array {
  const starts = new Uint32Array(highest + 2);
  for (let at = 0; at < levels.length; at++) starts[highest - levels[at]! + 1]!++;
  for (let rank = 1; rank <= highest; rank++) starts[rank]! += starts[rank - 1]!;
  const order = new Uint32Array(starts[highest]!);
  for (let at = 0; at < levels.length; at++) {
    if (levels[at]! > 0) order[starts[highest - levels[at]!]!++] = at;
  }
  return order;
}
