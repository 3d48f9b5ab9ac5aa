/** The services that a search found, the best first. An object is made only for one that is shown. */
export interface Matches {
  /** Their documents in `serviceDocs`. */
  serviceDocs: Int32Array;
  scores: Float64Array;
}

/** Equal scores keep their order. */
export function byScore(matches: Matches): Matches {
  const { serviceDocs, scores } = matches;
  let at = 1;
  while (at < scores.length && scores[at]! <= scores[at - 1]!) at++;
  if (at >= scores.length) return matches;
  const order = [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
  return {
    serviceDocs: new Int32Array(order.map((place) => serviceDocs[place]!)),
    scores: new Float64Array(order.map((place) => scores[place]!)),
  };
}

/** Those of two sorted lists that score at least `least`. The first list wins a tie. */
export function merged(first: Matches, second: Matches, least: number): Matches {
  const most = first.serviceDocs.length + second.serviceDocs.length;
  const [serviceDocs, scores] = [new Int32Array(most), new Float64Array(most)];
  let count = 0;
  for (let a = 0, b = 0; count < most; count++) {
    const takesFirst =
      b === second.scores.length ||
      (a < first.scores.length && first.scores[a]! >= second.scores[b]!);
    scores[count] = takesFirst ? first.scores[a]! : second.scores[b]!;
    serviceDocs[count] = takesFirst ? first.serviceDocs[a++]! : second.serviceDocs[b++]!;
    if (scores[count]! < least) break;
  }
  return { serviceDocs: serviceDocs.subarray(0, count), scores: scores.subarray(0, count) };
}
