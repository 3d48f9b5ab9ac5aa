import { StallDetector } from '../stall-detector';
import { indexFailure } from './index-failure';

it.each([
  ['is still loading', { serving: false }, undefined],
  ['is being built again', { serving: false, lostMsAgo: [1000] }, false],
  ['has been built again', { lostMsAgo: [5000] }, undefined],
  ['keeps being lost', { lostMsAgo: [5000, 20_000, 40_000] }, true],
  ['has stood since it kept being lost', { lostMsAgo: [200_000, 220_000, 240_000] }, undefined],
  ['is lost once a day', { serving: false, lostMsAgo: [1000, 86e6, 172e6] }, false],
  ['hangs', { silentSeconds: 20 }, true],
])('says whether a restart cures an index that %s', (_, state, cures) => {
  expect(
    indexFailure({ serving: true, silentSeconds: 0, lostMsAgo: [], ...state })?.restartCures,
  ).toBe(cures);
});

it('counts a thread as silent only while it has work and finishes none', async () => {
  const stall = new StallDetector();
  expect(stall.check()).toBe(0);
  void stall.track(new Promise(() => {}));
  expect([stall.check(), stall.check()]).toEqual([1, 2]);
  await stall.track(Promise.resolve());
  expect(stall.check()).toBe(1);
});
