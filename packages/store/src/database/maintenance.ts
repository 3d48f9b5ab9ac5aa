import { sql } from 'kysely';
import type { Kysely } from 'kysely';

/** Bounds the write-ahead log on disk, and with it the time to recover from a kill. */
const CHECKPOINT_BYTES = 32 * 1024 * 1024;

/** Autovacuum's 50 would have it vacuum the small tables of probes and heartbeats all the time. */
const LEAST_DEAD_ROWS = sql.lit(1000);

/** Does the work of autovacuum and the checkpointer, which PGlite lacks, by much the same rules. */
export async function vacuumAndCheckpoint(kysely: Kysely<unknown>): Promise<void> {
  const tables = await sql<{ schema: string; name: string; bloated: boolean }>`
    select schemaname as schema, stats.relname as name, bloated
    from pg_stat_user_tables as stats join pg_class on oid = relid, lateral (
      select n_dead_tup > ${LEAST_DEAD_ROWS} + 0.2 * n_live_tup as bloated,
        n_mod_since_analyze > 0.2 * n_live_tup
          + case when n_live_tup > 1.2 * reltuples then 50 else ${LEAST_DEAD_ROWS} end as changed
    ) as rule
    where bloated or changed`.execute(kysely);
  // A table at a time, so that other queries can run in between.
  for (const { schema, name, bloated } of tables.rows) {
    const command = bloated ? sql`vacuum analyze` : sql`analyze`;
    await sql`${command} ${sql.id(schema, name)}`.execute(kysely);
  }

  const log = await sql`
    select from pg_control_checkpoint()
    where pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_BYTES}`.execute(kysely);
  if (log.rows.length > 0) await sql`checkpoint`.execute(kysely);
}
