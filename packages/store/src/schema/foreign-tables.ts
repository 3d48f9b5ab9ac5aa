import { sql } from 'kysely';
import { DatabaseSetupError } from '../database/database';
import type { Db } from './tables';

const CREATED_TABLE = /^create table if not exists (\w+) \(/;
const COLUMN = /^ +(?!primary key|foreign key|unique|check|constraint)(\w+) \w/gm;

/**
 * A migration accepts a table that is there already, since a restore by the first release leaves
 * later tables standing. Another program's table of that name must not pass for Waypost's, because
 * Waypost would write to it, and a restore would drop it. The columns tell the two apart.
 */
export async function refuseForeignTable(tx: Db, statement: string): Promise<void> {
  const table = CREATED_TABLE.exec(statement)?.[1];
  if (!table) return;
  const { rows } = await sql<{ name: string }>`
    select attname::text as name from pg_attribute
    where attrelid = to_regclass(format('%I.%I', current_schema(), ${table}::text))`.execute(tx);
  const found = new Set(rows.map(({ name }) => name));
  const columns = [...statement.matchAll(COLUMN)].map(([, name]) => name as string);
  if (found.size === 0 || columns.every((name) => found.has(name))) return;
  throw new DatabaseSetupError(
    `This version of Waypost needs the table name ${table}, which another program uses in the same schema. ` +
      'Nothing was changed. Move that table to another schema, or start this version on an empty database and restore a backup.',
  );
}
