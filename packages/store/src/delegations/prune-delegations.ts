import { DAY_MS, HOUR_MS } from '@waypost/model';
import { sql } from 'kysely';
import { fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';

const HELD_MS = HOUR_MS;
/** Anonymous callers have their own allowance, so that they cannot push out the others' rows. */
const KEPT = [
  { signedIn: true, ms: 30 * DAY_MS, rows: 1_000_000 },
  { signedIn: false, ms: DAY_MS, rows: 100_000 },
];
const TIMES = { delegated_contexts: 'used_at', delegated_messages: 'sent_at' };

export async function pruneDelegations(db: Db): Promise<void> {
  await db
    .deleteFrom('delegated_tasks')
    .where('held', 'is not', null)
    .where('updated_at', '<', fromNow(-HELD_MS))
    .execute();
  for (const [name, column] of Object.entries(TIMES)) {
    const [table, time] = [sql.table(name), sql.ref(column)];
    for (const { signedIn, ms, rows } of KEPT) {
      await sql`
        delete from ${table} where signed_in = ${signedIn} and ${time} <= greatest(${fromNow(-ms)}, (
          select ${time} from ${table} where signed_in = ${signedIn} order by ${time} desc offset ${rows} limit 1
        ))`.execute(db);
    }
  }
  // A context that stays in use would otherwise keep all its tasks for ever.
  await db
    .deleteFrom('delegated_tasks')
    .where('updated_at', '<', fromNow(-90 * DAY_MS))
    .execute();
}
