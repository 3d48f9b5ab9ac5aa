/**
 * Replicas can add up counts but not percentiles, so each latency is counted under the first of
 * these bounds that contains it. Each is about 1.5 times the last.
 */
const BOUNDS_MS = [
  1,
  2,
  3,
  5,
  7,
  10,
  15,
  20,
  30,
  50,
  70,
  100,
  150,
  200,
  300,
  500,
  700,
  1000,
  2000,
  Infinity,
];

export const LATENCY_STATS = BOUNDS_MS.map((bound) => `route.under.${bound}`);

export function latencyStat(ms: number): string {
  return `route.under.${BOUNDS_MS.find((bound) => ms <= bound)}`;
}

/** The mean of the bucket that the percentile falls in. */
export function percentileMs(
  stats: { name: string; count: number; sum: number }[],
  fraction: number,
): number | undefined {
  const buckets = LATENCY_STATS.flatMap((name) => stats.filter((stat) => stat.name === name));
  let remaining = fraction * buckets.reduce((total, { count }) => total + count, 0);
  const bucket = buckets.find(({ count }) => (remaining -= count) <= 0);
  return bucket && Math.round((bucket.sum / bucket.count) * 10) / 10;
}
