import { DatabaseUnavailableError } from '../database';
import { Batcher, MAX_BATCH_ITEMS, MAX_ITEM_BYTES } from './batcher';

function recorded(together, bytes?) {
  const batches: number[][] = [];
  const batcher = new Batcher<number, string>({
    together: (items) => (batches.push(items), together(items)),
    alone: async (item) => `${item} alone`,
    bytes,
  });
  return { batches, run: (items) => items.map((item) => batcher.run(item)) };
}

it('gathers the calls that come while a batch runs into the next', async () => {
  const later: Promise<string>[] = [];
  const { batches, run } = recorded(async (items) => {
    for (const item of batches.length === 1 ? [3, 4] : []) {
      later.push(...run([item]));
      await new Promise(setImmediate);
    }
    return items.map((item) => (item === 2 ? undefined : `${item}`));
  });
  expect(await Promise.all(run([1, 2]))).toEqual(['1', '2 alone']);
  expect(await Promise.all(later)).toEqual(['3', '4']);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

it('bounds a batch, and keeps a large item out of it', async () => {
  const { batches, run } = recorded(
    async (items) => items.map(String),
    (item) => MAX_ITEM_BYTES + Number(item === 2),
  );
  expect(await Promise.all(run([1, 2, 3, 4, 5, 6]))).toContain('2 alone');
  expect(batches).toEqual([[1, 3, 4, 5], [6]]);
});

it('bounds a batch of items that have no size', async () => {
  const { batches, run } = recorded(async (items) => items.map(String));
  await Promise.all(run(Array.from({ length: MAX_BATCH_ITEMS + 1 }, (_, n) => n)));
  expect(batches.map((batch) => batch.length)).toEqual([MAX_BATCH_ITEMS, 1]);
});

it('tells all of an outage, and tries none again', async () => {
  const outage = new DatabaseUnavailableError(new Error('Gone'));
  const { batches, run } = recorded(
    () => Promise.reject(outage),
    () => MAX_ITEM_BYTES,
  );
  for (const outcome of await Promise.allSettled(run([1, 2, 3, 4, 5])))
    expect(outcome).toEqual({ status: 'rejected', reason: outage });
  expect(batches).toHaveLength(1);
});
