import { FairShare } from './fair-share';

it('lends one caller all that is shared, keeps a little for each other, and has an end', () => {
  const share = new FairShare({ shared: 4, reserved: 2 });
  const giveBack = share.take('greedy', 4);
  expect(share.take('greedy')).toBeUndefined();
  expect(['a', 'a', 'a', 'b', 'b', 'c'].map((caller) => !!share.take(caller))).toEqual([
    ...[true, true, false],
    ...[true, true, false],
  ]);

  giveBack();
  giveBack();
  expect([share.hasRoom('greedy', 2), share.hasRoom('greedy', 3)]).toEqual([true, false]);
});
