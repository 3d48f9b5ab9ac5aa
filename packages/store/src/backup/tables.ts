import { sql } from 'kysely';
import type { Db, Tables } from '../schema/tables';

/** Each table comes after those that it refers to. */
export const BACKED_UP = [
  'settings',
  'sources',
  'documents',
  'traces',
  'services',
  'hostings',
  'probes',
  'revisions',
  'tombstones',
  'blocks',
  'log',
  'changes',
  'embeddings',
  'own_publications',
  'webhooks',
  'tokens',
  'decisions',
  'stats',
  'lessons',
  'usage',
  'toolsets',
  'secrets',
  'team_applies',
  'delegated_contexts',
  'delegated_tasks',
  'delegated_messages',
  'audit_events',
] as const satisfies (keyof Tables)[];

/** A restore adds the backup's rows to this one, and replaces the others. */
export const MERGED = 'audit_events' satisfies keyof Tables;

/** These serve running processes, or describe the schema itself. */
export const NOT_BACKED_UP = [
  'bad_marks',
  'call_failures',
  'followers',
  'leases',
  'lesson_changes',
  'migrations',
  'processes',
  'usage_writers',
] as const satisfies (keyof Tables)[];

/** A table's column types by name, in order. Empty when there is no such table. */
export async function columnsOf(db: Db, table: string): Promise<Map<string, string>> {
  const { rows } = await sql<{ name: string; type: string }>`
    select attname::text as name, format_type(atttypid, atttypmod) as type from pg_attribute
    where attrelid = to_regclass(quote_ident(${table})) and attnum > 0 and not attisdropped
    order by attnum`.execute(db);
  return new Map(rows.map(({ name, type }) => [name, type]));
}
