import { sql } from 'kysely';
import type { Db } from './schema/tables';

/** A page ends with the row that passes this, so any one row can still be read. */
export const PAGE_BYTES = 4 * 1024 * 1024;

const TABLES = {
  changes: { key: 'sequence', type: 'bigint', columns: ['identifier', 'actor', 'differences'] },
  decisions: { key: 'id', type: 'text', columns: ['caller', 'request', 'decision'] },
};

/** How many of these rows, from the first, make one page. The rest are not even unpacked. */
export async function rowsOnPage(
  db: Db,
  table: keyof typeof TABLES,
  keys: (string | number)[],
): Promise<number> {
  if (keys.length < 2) return keys.length;
  const { key, type, columns } = TABLES[table];
  const sizes = columns.map((column) => sql`octet_length(${sql.ref(column)}::text)`);
  const { rows } = await sql<{ taken: number }>`
    with recursive page (taken, bytes) as (
      select 0, 0::bigint
      union all
      select taken + 1, bytes + coalesce((
        select ${sql.join(sizes, sql` + `)} from ${sql.table(table)}
        where ${sql.ref(key)} = (${keys}::${sql.raw(type)}[])[taken + 1]
      ), 0)
      from page where taken < ${keys.length} and bytes < ${PAGE_BYTES}
    )
    select max(taken) as taken from page`.execute(db);
  return rows[0]?.taken ?? 0;
}
