import { createLogger } from '@waypost/runtime';
import {
  createTempFolder,
  describeWithPostgres,
  seedDataFolder,
  startPostgres,
} from '@waypost/testing';
import type { TestPostgres } from '@waypost/testing';
import type { Database } from './database';
import { openEmbedded } from './embedded';
import { openPostgres } from './postgres';

declare const describe: (title: string, suite: () => void) => void;
declare const afterAll: (cleanUp: () => Promise<void>) => void;

type Backend = 'pglite' | 'postgres';
type Suite = (open: () => Promise<Database>, backend: Backend) => void;

const logger = createLogger({ level: 'silent' });

/** An empty embedded database, in a folder that goes when it is closed. */
export async function openTestDatabase(): Promise<Database> {
  const folder = createTempFolder();
  await seedDataFolder(folder.path);
  const database = await openEmbedded(folder.path, { logger });
  return { ...database, close: () => database.close().finally(() => folder.remove()) };
}

/**
 * Runs a suite on PGlite and on PostgreSQL. Each call of `open` gives an empty database, which is
 * closed when the suite ends. PGlite takes about a second to open, so share one where you can.
 */
export function describeOnBothDatabases(title: string, suite: Suite): void {
  describe(`${title}, on PGlite`, () => runSuite(suite, openTestDatabase, 'pglite'));

  describeWithPostgres(`${title}, on PostgreSQL`, () => {
    let server: Promise<TestPostgres> | undefined;
    const open = async (): Promise<Database> => {
      server ??= startPostgres();
      return openPostgres(await (await server).createDatabase(), { logger });
    };
    runSuite(suite, open, 'postgres');
    afterAll(async () => (await server)?.close());
  });
}

function runSuite(suite: Suite, open: () => Promise<Database>, backend: Backend): void {
  const opened: Database[] = [];
  suite(async () => {
    const database = await open();
    opened.push(database);
    return database;
  }, backend);
  // Hooks run in the order given, so the suite's own still have their databases.
  afterAll(async () => {
    await Promise.all(opened.map((database) => database.close()));
  });
}
