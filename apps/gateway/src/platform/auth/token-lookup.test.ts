import { setImmediate as nextTurn } from 'node:timers/promises';
import { TokenLookup } from './token-lookup';

it('sends a flood as one query, which starts after it came, and outlives a failed one', async () => {
  const queries = [];
  const lookup = new TokenLookup(
    (hashes) => new Promise((resolve, reject) => queries.push({ hashes, resolve, reject })),
  );
  const first = lookup.callerOf('a');
  await nextTurn();
  const flood = ['a', 'b', 'b', 'c'].map((hash) => lookup.callerOf(hash));
  await nextTurn();
  expect(queries).toHaveLength(1);

  queries[0].reject(new Error('Down'));
  await expect(first).rejects.toThrow('Down');
  await nextTurn();
  expect(queries[1].hashes).toEqual(['a', 'b', 'c']);
  queries[1].resolve(new Map([['b', 'bob']]));
  expect(await Promise.all(flood)).toEqual([undefined, 'bob', 'bob', undefined]);
});
