import { Gauge } from '@waypost/runtime';
import type { ProcessHealth, Registry, Role } from '@waypost/runtime';
import { reportProcess } from '@waypost/store';
import type { Backends } from './backends';
import type { Closers } from './closers';

/** Reports this process to the store, and tells its health how the backends are. */
export async function watchProcess(
  { store, queues, health }: Backends,
  self: { name: string; roles: readonly Role[] },
  isEmbedded: boolean,
  closers: Closers,
): Promise<void> {
  if (isEmbedded) await store.processes.clear();
  const reporter = closers.add(reportProcess(store, health, self));
  health.dependOn(() => reporter.storeAnswers() && queues.reachable());
  const message =
    'This process cannot reach Redis. Crawls wait, and routing may fail, until it is back.';
  const unwatch = health.watch('queues', () =>
    queues.reachable() ? undefined : { message, restartCures: false },
  );
  closers.add({ close: async () => unwatch() });
}

export function reportFailingParts(metrics: Registry, health: ProcessHealth): void {
  metrics.registerMetric(
    new Gauge({
      name: 'waypost_part_failing',
      help: 'One for each part of this process that cannot do its job',
      labelNames: ['part', 'restart_cures'],
      registers: [],
      collect() {
        this.reset();
        for (const { part, restartCures } of health.failing)
          this.set({ part, restart_cures: String(restartCures) }, 1);
      },
    }),
  );
}
