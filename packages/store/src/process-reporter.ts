import { Loop } from '@waypost/runtime';
import type { ProcessHealth, Role } from '@waypost/runtime';
import { SILENCE_MS } from './log/followers';
import { PROCESS_REPORT_MS } from './processes';
import type { Store } from './store';

const PART = 'store-writes';
const MOST_FAILURES = 3;

export interface ProcessReporter {
  /** False while the store is down, refuses writes, or is locked by a restore. */
  storeAnswers(): boolean;
  close(): Promise<void>;
}

/** Keeps this process's row current, so that any gateway can say how every process is. */
export function reportProcess(
  store: Pick<Store, 'processes' | 'reachable'>,
  health: ProcessHealth,
  { name, roles }: { name: string; roles: readonly Role[] },
): ProcessReporter {
  let reportedAt = performance.now();
  let failures = 0;

  async function report(): Promise<void> {
    const failing = health.failing.filter(({ part }) => part !== PART);
    await store.processes.report({ name, roles: [...roles], failing });
    reportedAt = performance.now();
    failures = 0;
    health.recover(PART);
  }

  function onError(err: unknown): void {
    // An outage is logged once, by the database.
    if (!store.reachable() || ++failures < MOST_FAILURES) return;
    const message =
      'The store answers but takes no writes. Check whether it is read-only or out of space. The log has the database error.';
    health.fail(PART, { message, restartCures: false, err });
  }

  const loop = new Loop(report, { everyMs: PROCESS_REPORT_MS, onError }).start();
  health.onChange(() => loop.wake());
  return {
    storeAnswers: () =>
      store.reachable() && failures === 0 && performance.now() - reportedAt < SILENCE_MS,
    async close() {
      await loop.stop();
      // With the store down, its row simply expires.
      await store.processes.leave(name).catch(() => {});
    },
  };
}
