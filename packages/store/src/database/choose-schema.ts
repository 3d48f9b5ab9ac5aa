import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import pg from 'pg';
import { BACKED_UP, NOT_BACKED_UP } from '../backup/tables';
import { takeLock } from '../schema/locks';
import type { Db } from '../schema/tables';
import { DatabaseSetupError } from './database';

/** Not `waypost`: a schema with a role's name would hide `public` from that role's other programs. */
export const OWN_SCHEMA = 'waypost_data';
const TABLES = [...BACKED_UP, ...NOT_BACKED_UP];
/** Every release has this table, and no other program is likely to. */
const MARKER = 'own_publications' satisfies (typeof TABLES)[number];

interface Facts {
  user: string;
  /** Null when the user may use no schema on the search path. */
  defaultSchema: string | null;
  /** The names in the default schema that Waypost's tables have too. */
  taken: string[];
  mayCreateTables: boolean | null;
  /** Null when there is no such schema. */
  mayUseOwnSchema: boolean | null;
  mayCreateSchema: boolean;
  /** A schema with an installation that this user may not use. */
  closedSchema: string | null;
}

/**
 * Gives the schema for Waypost's tables, or nothing if the connection's default will do. It makes
 * one when the default is closed to this user, or another program has a table's name there.
 */
export function chooseSchema(kysely: Kysely<unknown>): Promise<string | undefined> {
  return (kysely as Db).transaction().execute(async (tx) => {
    await takeLock(tx, 'migrations');
    const facts = await readFacts(tx);
    if (facts.taken.includes(MARKER)) return undefined;
    if (facts.mayUseOwnSchema) return OWN_SCHEMA;
    // A second, empty installation beside it would look like a loss of all data.
    if (facts.closedSchema) throw closedRefusal(facts.user, facts.closedSchema);
    if (facts.mayCreateTables && facts.taken.length === 0) return undefined;
    if (!facts.mayCreateSchema || facts.mayUseOwnSchema === false) throw refusal(facts);
    await sql`create schema ${sql.id(OWN_SCHEMA)}`.execute(tx);
    return OWN_SCHEMA;
  });
}

async function readFacts(tx: Db): Promise<Facts> {
  const { rows } = await sql<Facts>`select
    current_user as user,
    current_schema() as "defaultSchema",
    array(
      select relname::text from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where nspname = current_schema() and relname = any(${TABLES}::text[]) order by 1
    ) as taken,
    has_schema_privilege(current_schema(), 'create') as "mayCreateTables",
    (select has_schema_privilege(oid, 'usage') from pg_namespace where nspname = ${OWN_SCHEMA})
      as "mayUseOwnSchema",
    has_database_privilege(current_database(), 'create') as "mayCreateSchema",
    (select min(nspname::text) from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where relname = ${MARKER} and nspname in ('public', ${OWN_SCHEMA})
        and not has_schema_privilege(relnamespace, 'usage')) as "closedSchema"`.execute(tx);
  return rows[0] as Facts;
}

function closedRefusal(user: string, schema: string): DatabaseSetupError {
  return new DatabaseSetupError(
    `Waypost's tables are in the schema ${schema}, which the database user ${pg.escapeIdentifier(user)} may not use. Connect as their owner, or grant this user the owner's role.`,
  );
}

function refusal({ user, defaultSchema, taken, mayUseOwnSchema }: Facts): DatabaseSetupError {
  const role = pg.escapeIdentifier(user);
  const schema = defaultSchema ?? 'public';
  const obstacle =
    taken.length > 0
      ? `Another program has tables in the schema ${schema} with names that Waypost needs (${taken.join(', ')})`
      : `The database user ${role} may not create tables in the schema ${schema}`;
  const statement =
    mayUseOwnSchema === false
      ? `GRANT USAGE, CREATE ON SCHEMA ${OWN_SCHEMA} TO ${role}`
      : `CREATE SCHEMA ${OWN_SCHEMA} AUTHORIZATION ${role}`;
  return new DatabaseSetupError(
    `${obstacle}. Have the database's owner run ${statement}; and Waypost will keep its tables there.`,
  );
}
