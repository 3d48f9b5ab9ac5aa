// Percentiles cannot be added up, so each row of usage counts its calls by duration, in buckets that
// grow by a fifth. The middle of a bucket is within 10% of every duration in it.

const GROWTH = 1.2;
/** The first bucket is for up to 1 ms, and the last for more than about 3 hours. */
const LAST_BUCKET = 90;

export function durationBucket(ms: number): number {
  return ms <= 1 ? 0 : Math.min(LAST_BUCKET, Math.ceil(Math.log(ms) / Math.log(GROWTH)));
}

/** `counts` is by bucket, and may have holes. Undefined when it counts nothing. */
export function percentileMs(counts: (number | undefined)[], share: number): number | undefined {
  let left = share * counts.reduce((sum: number, count = 0) => sum + count, 0);
  if (left === 0) return undefined;
  const bucket = counts.findIndex((count = 0) => (left -= count) <= 0);
  return Number((GROWTH ** (bucket - 0.5)).toPrecision(3));
}
