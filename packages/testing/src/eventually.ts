import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 400;

export interface WaitOptions {
  timeoutMs?: number;
  /** By default the pauses grow with the wait, since each check costs the test and its server CPU. */
  everyMs?: number;
}

/**
 * Repeats `check` until it neither throws nor gives `false`, and gives its result. Past the
 * deadline, throws what it last threw.
 */
export async function eventually<T>(
  check: () => T | Promise<T>,
  { timeoutMs = 45_000, everyMs }: WaitOptions = {},
): Promise<Exclude<T, false>> {
  const deadline = Date.now() + timeoutMs;
  let pauseMs = FIRST_PAUSE_MS;
  for (;;) {
    try {
      const result = await check();
      if (result !== false) return result as Exclude<T, false>;
      throw new Error(`Still false after ${timeoutMs} ms: ${check.toString()}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(everyMs ?? pauseMs);
    pauseMs = Math.min(pauseMs * 1.3, LONGEST_PAUSE_MS);
  }
}
