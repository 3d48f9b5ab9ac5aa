import { RecentRemovals } from './recent-removals';

let serial = 0;
const fresh = (count) => Array.from({ length: count }, () => `hr/${serial++}`);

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
  removals.record(fresh(5), 0);
  expect(await removals.mustHold(1, of(5), 59_000)).toBe(true);
  removals.record(fresh(5), 60_000);
  expect(await removals.mustHold(1, of(5), 121_000)).toBe(false);
});

it('holds the rest of a mass removal, but not a single removal beside it', async () => {
  const removals = new RecentRemovals();
  await removals.mustHold(60, of(100), 0);
  expect(await removals.mustHold(3, of(40), 3000)).toBe(true);
  expect(await removals.mustHold(1, of(37), 4000)).toBe(false);
  expect(await removals.mustHold(3, of(36), 9000)).toBe(false);
});

it('does not count a workload that has come back', async () => {
  const removals = new RecentRemovals();
  for (let round = 0; round < 20; round++) {
    expect(await removals.mustHold(1, async () => 2, round)).toBe(false);
    removals.record([`hr/${round}`], round);
    removals.forget(`hr/${round}`);
  }
});
