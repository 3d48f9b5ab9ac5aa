import type { Page } from '@waypost/model';
import { sql } from 'kysely';
import type { Db } from './schema/tables';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export class BadCursorError extends Error {
  override readonly name = 'BadCursorError';

  constructor() {
    super(
      'The cursor is not valid for this list. Use the nextCursor of an earlier answer, or leave it out.',
    );
  }
}

const MARK = 'after:';

/** The position that a cursor stands for. */
export function readCursor(cursor: string): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  if (!text.startsWith(MARK)) throw new BadCursorError();
  return text.slice(MARK.length);
}

export function cursorAfter(position: string | number): string {
  return Buffer.from(MARK + position).toString('base64url');
}

export function readNumericCursor(cursor: string): number {
  const position = Number(readCursor(cursor));
  if (!Number.isSafeInteger(position) || position < 0) throw new BadCursorError();
  return position;
}

/** Takes up to `limit + 1` rows: the extra one shows that another page follows. */
export function toPage<R, T>(
  rows: R[],
  { limit, total }: { limit: number; total: number },
  positionOf: (row: R) => string | number,
  toItem: (row: R) => T,
): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    total,
    nextCursor: last && cursorAfter(positionOf(last)),
  };
}

/** A page ends with the row that passes this, so any one row can still be read. */
const PAGE_BYTES = 4 * 1024 * 1024;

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
