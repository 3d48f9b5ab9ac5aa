import { toRoundTime } from './backoff';

it.each([
  [10_000, 1_000_100, 9900],
  [10_000, 1_001_900, 8100],
  [60_000, 1_001_999, 58_001],
  [500, 1_000_030, 470],
  [0, 1_000_030, 0],
])('shortens a wait of %d ms that starts at %d to %d ms', (waitMs, now, expected) => {
  expect(toRoundTime(waitMs, now)).toBe(expected);
});
