import { Tally } from './tally';

const entriesOf = (tally) =>
  Array.from({ length: tally.size }, (_, at) => [tally.termAt(at), tally.sumAt(at)]);

it('sums by term in order of arrival, and starts afresh when it is cleared', () => {
  const tally = new Tally();
  expect([tally.add(7, 1), tally.add(90_000, 2), tally.add(7, 0.5)]).toEqual([1, 2, 1.5]);
  expect(entriesOf(tally)).toEqual([
    [7, 1.5],
    [90_000, 2],
  ]);
  tally.clear();
  tally.add(7, 1);
  expect(entriesOf(tally)).toEqual([[7, 1]]);
});
