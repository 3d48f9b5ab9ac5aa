import { once } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import { Broker } from './broker';
import { createJobQueues } from './job-queue';
import { createCallCounter } from './limits/call-counter';
import { localHostLimiter } from './limits/host-limiter';
import { localMatchQueue } from './match/local';
import { memoryBackend } from './memory-backend';
import type { Queues } from './queues';
import { localSignals } from './signals';

/** The queues of a process that runs every role. They end with it, and the store has the schedule. */
export function openEmbeddedQueues({
  logger,
  health,
}: {
  logger: Logger;
  health?: ProcessHealth;
}): Queues {
  const broker = new Broker(memoryBackend(), logger, health);
  return {
    ...createJobQueues(broker),
    match: localMatchQueue(),
    hostLimiter: localHostLimiter(),
    countCall: createCallCounter(),
    signals: localSignals(),
    reachable: () => true,
    close: once(() => broker.close()),
  };
}
