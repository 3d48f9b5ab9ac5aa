import { Socket } from 'node:net';
import { once, VERSION } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import type { Kysely } from 'kysely';
import pg from 'pg';
import type { Pool, PoolConfig } from 'pg';
import { chooseSchema } from './choose-schema';
import { connectKysely } from './connect-kysely';
import { ConnectionMonitor } from './connection-monitor';
import { DatabaseUnavailableError, VALUE_TYPES } from './database';
import type { Database } from './database';
import { withSettings } from './session';
import type { SessionSettings } from './session';

export interface PostgresOptions {
  logger: Logger;
  connections?: number;
  idleTransactionMs?: SessionSettings['idleTransactionMs'];
}

const FIRST_CONNECTION_MS = 5000;
const WAIT_FOR_CONNECTION_MS = 30_000;

/** Rejects if the server cannot be reached now. Later outages end by themselves. */
export async function openPostgres(url: string, options: PostgresOptions): Promise<Database> {
  const { logger, connections = 10, idleTransactionMs = 15_000 } = options;
  const config = { connectionString: url, application_name: `waypost ${VERSION}`, keepAlive: true };
  const sockets = new Set<Socket>();
  const cutSockets = (): void => sockets.forEach((socket) => socket.destroy());

  const monitorConfig = { ...config, connectionTimeoutMillis: FIRST_CONNECTION_MS };
  const monitor = new ConnectionMonitor(monitorConfig, logger, cutSockets);
  await monitor.start().catch((cause: unknown) => {
    monitor.stop();
    throw new DatabaseUnavailableError(cause);
  });

  const poolConfig: PoolConfig = {
    ...config,
    types: VALUE_TYPES,
    max: connections,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS,
    stream() {
      const socket = new Socket();
      sockets.add(socket.once('close', () => sockets.delete(socket)));
      // Those who were queued for a connection when the server fell silent fail too.
      if (monitor.state === 'silent') setImmediate(() => socket.destroy());
      return socket;
    },
  };
  const connect = (pool: Pool, schema?: string): Kysely<unknown> =>
    connectKysely(pool, (query) =>
      withSettings(query, { idleTransactionMs, schema }, monitor.isPooled),
    );

  // A connection keeps its settings, so the one that chooses the schema is not used again.
  const firstPool = new pg.Pool(poolConfig);
  const schema = await chooseSchema(connect(firstPool))
    .finally(() => firstPool.end())
    .catch((error: unknown) => {
      monitor.stop();
      throw error;
    });
  if (schema) logger.info({ schema }, "Waypost's tables are in a schema of their own");
  if (monitor.isPooled)
    logger.info('PostgreSQL is behind a pooler, so changes are found by polling');

  const pool = new pg.Pool(poolConfig);
  return {
    kysely: connect(pool, schema),
    listen: monitor.channels.listen,
    // Notifications are lost with a connection, and behind a pooler.
    pollMs: 500,
    reachable: () => monitor.state === 'up',
    close: once(async () => {
      await pool.end();
      monitor.stop();
    }),
  };
}
