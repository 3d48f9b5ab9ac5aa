import pg from 'pg';
import type { ClientBase } from 'pg';

/** What each of Waypost's queries needs of its session. */
export interface SessionSettings {
  /** The server ends a transaction that is idle for this long, so a paused process frees its locks. */
  idleTransactionMs: number;
  /** In place of the connection's default schema. */
  schema?: string;
}

export type Query = (sql: string, parameters: unknown[]) => Promise<unknown>;

const BEGINS = /^(begin|start transaction)\b/;
const ENDS = /^(commit|rollback)$/;

/** A pooler tells each client a process id of its own making, since no server process is the client's. */
export async function isBehindPooler(client: ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ id: number }>('select pg_backend_pid() as id');
  return rows[0]?.id !== (client as ClientBase & { processID: number }).processID;
}

/**
 * Makes one connection's queries run with the settings. A pooler may give each transaction another
 * session, and refuses settings among a connection's start-up parameters. So behind one, they are
 * set for each transaction, and nothing is left on a session for its other clients.
 */
export function withSettings(query: Query, settings: SessionSettings, pooled: boolean): Query {
  return pooled ? setInEachTransaction(query, settings) : setOnce(query, settings);
}

function setOnce(query: Query, settings: SessionSettings): Query {
  let isSet = false;
  return async (sql, parameters) => {
    if (!isSet) await query(statementsFor(settings, 'session'), []);
    isSet = true;
    return query(sql, parameters);
  };
}

function setInEachTransaction(query: Query, settings: SessionSettings): Query {
  const statements = statementsFor(settings, 'local');
  const begin = async (sql: string): Promise<unknown> =>
    ((await query(`${sql}; ${statements}`, [])) as unknown[])[0];
  let inTransaction = false;

  return async (sql, parameters) => {
    if (BEGINS.test(sql)) {
      const result = await begin(sql);
      inTransaction = true;
      return result;
    }
    if (inTransaction || !settings.schema) {
      if (ENDS.test(sql)) inTransaction = false;
      return query(sql, parameters);
    }
    await begin('begin');
    try {
      return await query(sql, parameters);
    } finally {
      // After an error, PostgreSQL takes this as a rollback.
      await query('commit', []);
    }
  };
}

function statementsFor(
  { idleTransactionMs, schema }: SessionSettings,
  scope: 'session' | 'local',
): string {
  return [
    `idle_in_transaction_session_timeout = ${idleTransactionMs}`,
    // The planner takes a table that was never analyzed for a large one, and would then spend a
    // quarter of a second compiling a query that runs in a millisecond.
    'jit = off',
    ...(schema ? [`search_path = ${pg.escapeIdentifier(schema)}`] : []),
  ]
    .map((setting) => `set ${scope} ${setting}`)
    .join('; ');
}
