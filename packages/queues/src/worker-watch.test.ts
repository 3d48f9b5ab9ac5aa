import { createLogger, ProcessHealth } from '@waypost/runtime';
import { WorkerWatch } from './worker-watch';

const MINUTE_MS = 60_000;
let health, watch, waiting;

beforeEach(() => {
  jest.useFakeTimers();
  health = new ProcessHealth(createLogger({ level: 'silent' }));
  waiting = 0;
  watch = new WorkerWatch(health, { name: 'probes', concurrency: 1, waiting: async () => waiting });
});
afterEach(() => {
  watch.stop();
  jest.useRealTimers();
});

it('asks for a restart when jobs wait and none is taken, but not when none waits', async () => {
  await jest.advanceTimersByTimeAsync(20 * MINUTE_MS);
  expect(health.failing).toEqual([]);
  waiting = 1;
  await jest.advanceTimersByTimeAsync(2 * MINUTE_MS);
  expect(health.failing).toMatchObject([{ part: 'probes-worker', restartCures: true }]);

  watch.erred();
  await jest.advanceTimersByTimeAsync(1000);
  expect(health.failing).toMatchObject([{ restartCures: false }]);
  watch.started();
  await jest.advanceTimersByTimeAsync(1000);
  expect(health.failing).toEqual([]);
});

it('asks for a restart when no job ends, and only reports jobs that all fail', async () => {
  watch.started();
  await jest.advanceTimersByTimeAsync(20 * MINUTE_MS);
  expect(health.needsRestart).toBe(true);
  for (let count = 0; count < 20; count++) {
    watch.ended(false);
    watch.started();
  }
  await jest.advanceTimersByTimeAsync(1000);
  expect(health.failing).toMatchObject([{ restartCures: false }]);
});
