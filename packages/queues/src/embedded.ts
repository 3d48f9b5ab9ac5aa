import { once } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import { createPostgresBackend, Queue, runMigrations, Worker } from 'bullmq';
import type { PgPool } from 'bullmq';
import { Broker } from './broker';
import type { Backend } from './broker';
import { createJobQueues } from './job-queue';
import { createCallCounter } from './limits/call-counter';
import { localHostLimiter } from './limits/host-limiter';
import { localMatchQueue } from './match/local';
import { borrowingPool } from './pglite-pool';
import type { SharedConnection } from './pglite-pool';
import type { Queues } from './queues';

/** The queues on the embedded database. Close them before it. */
export async function openEmbeddedQueues(
  database: SharedConnection,
  { logger, health }: { logger: Logger; health?: ProcessHealth },
): Promise<Queues> {
  const client = await database.pool.connect();
  await runMigrations(client).finally(() => client.release());

  const broker = new Broker(pgliteBackend(borrowingPool(database)), logger, health);
  return {
    ...createJobQueues(broker),
    match: localMatchQueue(),
    hostLimiter: localHostLimiter(),
    countCall: createCallCounter(),
    reachable: () => true,
    close: once(() => broker.close()),
  };
}

function pgliteBackend(connection: PgPool): Backend {
  return {
    queue: (name, settings) => new Queue(name, { ...settings, connection }, createPostgresBackend),
    worker: (name, run, settings) =>
      new Worker(name, run, { ...settings, connection }, createPostgresBackend),
    reachable: () => true,
  };
}
