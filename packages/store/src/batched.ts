import DataLoader from 'dataloader';

const MOST_AT_ONCE = 128;

/** Gives the calls that come within `gatherMs` of the first to `run` together. It answers each, in order. */
export function batched<Item, Result>(
  run: (items: readonly Item[]) => Promise<Result[]>,
  gatherMs = 0,
): Pick<DataLoader<Item, Result>, 'load'> {
  return new DataLoader(run, {
    cache: false,
    maxBatchSize: MOST_AT_ONCE,
    batchScheduleFn: (start) => setTimeout(start, gatherMs),
  });
}
