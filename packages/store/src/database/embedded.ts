import { join } from 'node:path';
import { lockFolder, once, readIfPresent, startThread, writePrivately } from '@waypost/runtime';
import type { Logger, ProcessHealth, Thread } from '@waypost/runtime';
import pg from 'pg';
import type { Pool } from 'pg';
import { Channels } from './channels';
import { connectKysely } from './connect-kysely';
import { VALUE_TYPES } from './database';
import type { Database } from './database';
import { checkDiskSpace } from './disk-space';
import { vacuumAndCheckpoint } from './maintenance';
import { PgliteSocket } from './pglite-socket';
import type { PgliteThread } from './pglite.worker';

/** One minor version of PGlite cannot open the files of another. */
const FORMAT = 'pglite-0.6';
const MAINTENANCE_EVERY_MS = 5000;
/** Turns a transaction that waits for a query outside itself into an error. */
const WAIT_FOR_CONNECTION_MS = 120_000;
/** Far longer than any query takes. */
const HUNG_AFTER_MS = 120_000;

export interface EmbeddedOptions {
  logger: Logger;
  health?: ProcessHealth;
  /** PGlite has stopped, as when its disk is full, and every query will fail from now on. */
  onCrash?: (error: Error) => void;
}

/** Takes the folder's lock until `close`, or throws `FolderLockedError`. */
export async function openEmbedded(dataDir: string, options: EmbeddedOptions): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    if (failure) return;
    failure = error;
    void thread.close();
    options.onCrash?.(error);
  };
  const thread: Thread<PgliteThread> = startThread<PgliteThread, string>(
    'pglite',
    import.meta.url,
    {
      onCrash: fail,
      onEvent: (message) => fail(new Error(message)),
    },
  );
  const release = (): Promise<void> => thread.close().then(unlock);
  try {
    await checkFormat(dataDir);
    await thread.call.open(join(dataDir, 'database'));
  } catch (error) {
    await release();
    throw error;
  }

  let busySince: number | undefined;
  const pool = singleConnectionPool((request) => {
    busySince = performance.now();
    return thread.call.exchange(request).finally(() => (busySince = undefined));
  });
  const unwatch = options.health?.watch('embedded-database', () =>
    performance.now() - (busySince ?? Infinity) > HUNG_AFTER_MS
      ? { message: 'The embedded database does not answer. Restart Waypost.', restartCures: true }
      : undefined,
  );
  const kysely = connectKysely(pool);
  const channels = new Channels((sql) => pool.query(sql));
  pool.on('connect', (client) => client.on('notification', channels.deliver));

  let maintenance: Promise<void> | undefined;
  const timer = setInterval(() => {
    if (options.health) void checkDiskSpace(dataDir, options.health);
    maintenance ??= vacuumAndCheckpoint(kysely)
      .then(
        () => options.health?.recover('vacuum'),
        (err: unknown) => {
          const message = 'Could not vacuum the database. Check that its disk has room.';
          if (options.health) options.health.fail('vacuum', { message, restartCures: false, err });
          else options.logger.warn({ err }, message);
        },
      )
      .finally(() => (maintenance = undefined));
  }, MAINTENANCE_EVERY_MS);

  return {
    kysely,
    listen: channels.listen,
    // The one session hears all of its own notifications.
    pollMs: 10_000,
    reachable: () => !pool.ending && !failure,
    close: once(async () => {
      clearInterval(timer);
      unwatch?.();
      if (failure) return release();
      await maintenance;
      // Ending the pool drops the queries that wait for the connection, so let them run first.
      (await pool.connect()).release();
      await pool.end();
      await thread.call.close().finally(release);
    }),
  };
}

function singleConnectionPool(exchange: PgliteThread['exchange']): Pool {
  return new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS,
    types: VALUE_TYPES,
    stream: () => new PgliteSocket(exchange),
    // Given here so that PGUSER and PGSSLMODE, which are meant for some server, are not read.
    user: 'postgres',
    ssl: false,
  });
}

async function checkFormat(dataDir: string): Promise<void> {
  const path = join(dataDir, 'database-format');
  const format = await readIfPresent(path);
  if (format === undefined) return writePrivately(path, FORMAT);
  if (format === FORMAT) return;
  throw new Error(
    `The data in ${dataDir} has the format ${format}, and this version of Waypost reads ${FORMAT}. ` +
      'Run "backup" with the version that wrote it, and "restore" with this one into a new folder',
  );
}
