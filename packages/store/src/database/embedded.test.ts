import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLogger, FolderLockedError } from '@waypost/runtime';
import { eventually, useTempFolders } from '@waypost/testing';
import { sql } from 'kysely';
import { openEmbedded } from './embedded';
import { openTestDatabase } from './testing';

const logger = createLogger({ level: 'silent' });
const newFolder = useTempFolders();

it('starts afresh after a kill during its first start, keeps its rows, and refuses a second opener', async () => {
  const dataDir = join(newFolder(), 'a long name, 100% ü '.repeat(6));
  mkdirSync(join(dataDir, 'database.draft'), { recursive: true });
  writeFileSync(join(dataDir, 'database.draft', 'PG_VERSION'), '18');

  const first = await openEmbedded(dataDir, { logger });
  await sql`create table notes as select 7 as id`.execute(first.kysely);
  await expect(openEmbedded(dataDir, { logger })).rejects.toThrow(FolderLockedError);
  await first.close();

  const second = await openEmbedded(dataDir, { logger });
  expect((await sql`select id from notes`.execute(second.kysely)).rows).toEqual([{ id: 7 }]);
  await second.close();
  expect(existsSync(join(dataDir, 'database.draft'))).toBe(false);
}, 240_000);

it('leaves a folder of another format untouched', async () => {
  const dataDir = newFolder();
  writeFileSync(join(dataDir, 'database-format'), 'pglite-9.9');
  await expect(openEmbedded(dataDir, { logger })).rejects.toThrow(/pglite-9\.9.*backup/);
  expect(readdirSync(dataDir)).toEqual(['database-format']);
});

it('gives back the space of deleted rows and of the write-ahead log', async () => {
  const database = await openTestDatabase();
  const query = (text) => sql.raw(text).execute(database.kysely);
  try {
    await query(`create table notes as select repeat('x', 1000) from generate_series(1, 40000)`);
    await query('delete from notes');
    await eventually(
      async () => {
        const { rows } = await query(`select pg_relation_size('notes') as table,
        pg_current_wal_lsn() - redo_lsn < 20e6 as checkpointed from pg_control_checkpoint()`);
        expect(rows).toEqual([{ table: 0, checkpointed: true }]);
      },
      { everyMs: 500 },
    );
  } finally {
    await database.close();
  }
}, 120_000);

it('prepares a statement that recurs outside transactions, and runs it again after it fails', async () => {
  const database = await openTestDatabase();
  const { kysely } = database;
  const divide = async (by) =>
    (await sql`select 12 / ${by}::integer as share`.execute(kysely)).rows;
  try {
    for (const by of [1, 2, 3, 4, 6, 12]) {
      expect(await divide(by)).toEqual([{ share: 12 / by }]);
      await expect(divide(0)).rejects.toThrow('division by zero');
      await sql`select 'one'; select 'two'`.execute(kysely);
      await kysely.transaction().execute((tx) => sql`select ${by}::integer`.execute(tx));
    }
    const { rows } = await sql`
      select statement from pg_prepared_statements where statement like 'select %'`.execute(kysely);
    expect(rows).toEqual([{ statement: 'select 12 / $1::integer as share' }]);
  } finally {
    await database.close();
  }
});
