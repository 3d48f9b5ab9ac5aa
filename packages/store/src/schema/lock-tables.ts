import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '@waypost/runtime';
import { sql } from 'kysely';
import type { Db } from './tables';

/** Below the second after which PostgreSQL looks for a deadlock, and ends one side of it. */
const ATTEMPT_MS = 400;
const BRIEF_ATTEMPTS = 30;
/** The attempt's time is up, or it was chosen to end a deadlock. */
const TRY_AGAIN = /^(57014|40P01)$/;
const CHANGED_TABLE = /^(?:alter table|update|create (?:unique )?(?:index|trigger) .*? on) (\w+)/s;

/**
 * Locks the tables that the statements change, all before the first is changed. Processes of the
 * earlier release are still at work, and a migration that locked table after table would deadlock
 * with their transactions. So this gives way to them, and tries again. The last attempt waits as
 * long as it takes, which also makes autovacuum give way.
 */
export async function lockChangedTables(tx: Db, statements: readonly string[]): Promise<void> {
  const names = statements.flatMap((statement) => CHANGED_TABLE.exec(statement)?.[1] ?? []);
  const { rows } = await sql<{ name: string }>`
    select tablename::text as name from pg_tables
    where schemaname = current_schema() and tablename = any(${names}::text[])`.execute(tx);
  if (rows.length === 0) return;
  const lock = sql`lock table ${sql.join(rows.map(({ name }) => sql.table(name)))}`;

  await sql`savepoint unlocked`.execute(tx);
  for (let attempt = 0; attempt < BRIEF_ATTEMPTS; attempt++) {
    try {
      await sql`set local statement_timeout = ${sql.lit(ATTEMPT_MS)}`.execute(tx);
      await lock.execute(tx);
      await sql`set local statement_timeout to default`.execute(tx);
      return;
    } catch (error) {
      if (!TRY_AGAIN.test(errorCode(error) ?? '')) throw error;
      await sql`rollback to savepoint unlocked`.execute(tx);
      await sleep(ATTEMPT_MS);
    }
  }
  await lock.execute(tx);
}
