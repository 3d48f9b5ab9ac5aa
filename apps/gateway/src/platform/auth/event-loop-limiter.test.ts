import { setImmediate as nextTurn } from 'node:timers/promises';
import { EventLoopLimiter } from './event-loop-limiter';

it('lets a few through at once, and the rest in order over the next event loop iterations', async () => {
  const limiter = new EventLoopLimiter();
  const passed = [];
  const flood = Array.from({ length: 10 }, (_, n) => limiter.pass().then(() => passed.push(n)));
  expect(limiter.waiting).toBe(6);
  await nextTurn();
  expect(limiter.waiting).toBe(2);
  await Promise.all(flood);
  expect(passed).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
