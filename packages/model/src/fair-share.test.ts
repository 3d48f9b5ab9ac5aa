import { fitFairly } from './fair-share';

const of = (owner: string, count: number, sizes: number[]) =>
  Array.from({ length: count }, () => ({ owner, sizes }));

it('gives everyone the fullest form when all fit', () => {
  expect(fitFairly([...of('a', 2, [1, 5]), ...of('b', 1, [1, 2, 90])], 100)).toEqual([1, 1, 2]);
});

it('shortens all of a large owner before it leaves any out, and nothing of a small one', () => {
  const small = of('small', 1, [1, 40]);
  expect(fitFairly([...of('large', 4, [10, 30]), ...small], 100)).toEqual([1, 0, 0, 0, 1]);
  expect(fitFairly([...of('large', 4, [20, 30]), ...small], 100)).toEqual([0, 0, 0, -1, 1]);
});
