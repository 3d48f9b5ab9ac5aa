import { sql } from 'kysely';
import type { Db } from './tables';

/** "wayp" in ASCII, to stay clear of other programs' advisory locks. */
const NAMESPACE = 0x77_61_79_70;
const LOCKS = { migrations: 1, declarations: 2, lessons: 3, callFailures: 4 };

/** Locked until the transaction ends. */
export async function takeLock(tx: Db, name: keyof typeof LOCKS): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(NAMESPACE)}, ${sql.lit(LOCKS[name])})`.execute(
    tx,
  );
}
