import type { Loop } from './loop';
import type { ProcessHealth } from './process-health';

const DEFAULT_TIMEOUTS = { failingMs: 10_000, stuckMs: 5 * 60_000 };

/**
 * Reports a loop whose runs keep failing, or whose run never ends. `job` completes "This process
 * cannot". Time in which a backend is down does not count. Gives the function that stops watching.
 */
export function watchLoop(
  health: ProcessHealth,
  { part, job }: { part: string; job: string },
  loop: Loop,
  { failingMs, stuckMs } = DEFAULT_TIMEOUTS,
): () => void {
  return health.watch(part, () => {
    const { busySince, failure } = loop;
    if (busySince !== undefined && health.backendsUpFor(busySince) > stuckMs) {
      const message = `This process cannot ${job}: the work has hung. Restart it.`;
      return { message, restartCures: true };
    }
    if (failure && health.backendsUpFor(failure.since) > failingMs) {
      const message = `This process cannot ${job}: every attempt fails. Its log has the cause.`;
      return { message, restartCures: false, err: failure.error };
    }
    return undefined;
  });
}
