import { FairShare } from './fair-share';

it('lets one caller use the shared part, reserves a little for each other, and caps the total', () => {
  const share = new FairShare({ shared: 4, reserved: 2 });
  const release = share.take('greedy', 4);
  expect(share.take('greedy')).toBeUndefined();
  const served = ['a', 'a', 'a', 'b', 'b', 'c'].filter((caller) => share.take(caller));
  expect(served).toEqual(['a', 'a', 'b', 'b']);

  release();
  release();
  expect([share.hasRoom('greedy', 2), share.hasRoom('greedy', 3)]).toEqual([true, false]);
});
