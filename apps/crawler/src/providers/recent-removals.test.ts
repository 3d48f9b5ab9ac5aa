import { RecentRemovals } from './recent-removals';

const of = (declared) => async () => declared;

it.each([
  [1, 1, false],
  [5, 5, false],
  [6, 12, false],
  [6, 11, true],
])('judges the removal of %d among %d', async (missing, declared, isHeld) => {
  expect(await new RecentRemovals().mustHold(missing, of(declared))).toBe(isHeld);
});

it('adds up the removals of one minute', async () => {
  const removals = new RecentRemovals();
  removals.record(5, 0);
  expect(await removals.mustHold(1, of(5), 59_000)).toBe(true);
  removals.record(5, 60_000);
  expect(await removals.mustHold(1, of(5), 121_000)).toBe(false);
});

it('holds the rest of a mass removal, but not a single removal beside it', async () => {
  const removals = new RecentRemovals();
  await removals.mustHold(60, of(100), 0);
  expect(await removals.mustHold(3, of(40), 3000)).toBe(true);
  expect(await removals.mustHold(1, of(37), 4000)).toBe(false);
  expect(await removals.mustHold(3, of(36), 9000)).toBe(false);
});
