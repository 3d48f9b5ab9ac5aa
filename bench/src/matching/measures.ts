import { mean } from '../statistics';

function gain(ranks: number[]): number {
  return ranks.reduce((sum, rank) => sum + 1 / Math.log2(rank + 2), 0);
}

export function ndcgAt(k: number, ranked: string[], relevant: Set<string>): number {
  const found = ranked.slice(0, k).flatMap((id, rank) => (relevant.has(id) ? [rank] : []));
  const ideal = Array.from({ length: Math.min(k, relevant.size) }, (_, rank) => rank);
  return gain(found) / gain(ideal);
}

export function recallAt(k: number, ranked: string[], relevant: Set<string>): number {
  return ranked.slice(0, k).filter((id) => relevant.has(id)).length / relevant.size;
}

/** The chance that a positive outscores a negative; a tie counts half. */
export function auroc(positives: number[], negatives: number[]): number {
  return mean(positives.map((a) => mean(negatives.map((b) => (a === b ? 0.5 : Number(a > b))))));
}
