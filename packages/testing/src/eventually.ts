import { setTimeout as sleep } from 'node:timers/promises';

export interface WaitOptions {
  timeoutMs?: number;
  everyMs?: number;
}

/**
 * Repeats `check` until it neither throws nor gives `false`, and gives its result. Past the
 * deadline, throws what it last threw.
 */
export async function eventually<T>(
  check: () => T | Promise<T>,
  { timeoutMs = 45_000, everyMs = 50 }: WaitOptions = {},
): Promise<Exclude<T, false>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      const result = await check();
      if (result !== false) return result as Exclude<T, false>;
      throw new Error(`Still false after ${timeoutMs} ms: ${check.toString()}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(everyMs);
  }
}
