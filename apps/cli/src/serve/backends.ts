import { openEmbeddedQueues, openRedisQueues } from '@waypost/queues';
import type { Queues } from '@waypost/queues';
import {
  embeddedSecrets,
  FolderLockedError,
  ProcessHealth,
  readLocalServer,
} from '@waypost/runtime';
import type { Environment, Logger, Role } from '@waypost/runtime';
import { DatabaseSetupError, openEmbedded, openPostgres, openStore } from '@waypost/store';
import type { Store } from '@waypost/store';
import { CommandError, messageOf, UsageError } from '../exit';
import type { Closers } from './closers';

/** After the embedded database crashes, requests in progress need this long to get their 503. */
const EXIT_DELAY_MS = 200;

export interface Backends {
  store: Store;
  queues: Queues;
  health: ProcessHealth;
  /** Empty in a cluster's worker, which needs none. */
  adminToken: string;
}

export async function openBackends(
  environment: Environment,
  roles: readonly Role[],
  logger: Logger,
  closers: Closers,
): Promise<Backends> {
  const { cluster, adminToken = '', secretKey = '' } = environment;
  const health = new ProcessHealth(logger);
  if (!cluster) return openEmbeddedBackends(environment, logger, health, closers);

  const missing = [
    ...(secretKey ? [] : ['WAYPOST_SECRET_KEY']),
    ...(adminToken || !roles.includes('gateway') ? [] : ['WAYPOST_ADMIN_TOKEN']),
  ];
  if (missing.length > 0) {
    throw new UsageError(`A cluster needs ${missing.join(' and ')}`, {
      hint: 'Make a value with "openssl rand -hex 32", and give every process the same one.',
    });
  }
  const database = closers.add(
    await openPostgres(cluster.databaseUrl, { logger }).catch(
      withHintToCheck('WAYPOST_DATABASE_URL'),
    ),
  );
  const queues = closers.add(
    await openRedisQueues(cluster.redisUrl, { logger, health }).catch(
      withHintToCheck('WAYPOST_REDIS_URL'),
    ),
  );
  return { store: await openStore(database, { secretKey }), queues, health, adminToken };
}

async function openEmbeddedBackends(
  environment: Environment,
  logger: Logger,
  health: ProcessHealth,
  closers: Closers,
): Promise<Backends> {
  const { dataDir } = environment;
  const onCrash = (err: Error): void => {
    logger.fatal(
      { err },
      `The embedded database has stopped: ${err.message}. Check that the disk of ${dataDir} has free space, and start Waypost again.`,
    );
    process.exitCode = 1;
    setTimeout(() => process.exit(1), EXIT_DELAY_MS);
  };
  const database = closers.add(
    await openEmbedded(dataDir, { logger, health, onCrash }).catch(async (error: unknown) => {
      if (!(error instanceof FolderLockedError)) return withHintToCheck('WAYPOST_DATA_DIR')(error);
      const other = await readLocalServer(dataDir);
      throw new CommandError(error.message, {
        hint: `Stop it${other ? ` (it serves ${other.url})` : ''}, or set WAYPOST_DATA_DIR to another folder.`,
      });
    }),
  );
  const { adminToken, secretKey } = await embeddedSecrets(environment);
  const store = await openStore(database, { secretKey });
  // No other process has this store, so the jobs of any claims ended with the last one.
  await store.schedule.releaseAll();
  const queues = closers.add(openEmbeddedQueues({ logger, health }));
  return { store, queues, health, adminToken };
}

function withHintToCheck(variable: string): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof DatabaseSetupError) throw cause;
    throw new CommandError(messageOf(cause), { cause, hint: `Check ${variable}.` });
  };
}
