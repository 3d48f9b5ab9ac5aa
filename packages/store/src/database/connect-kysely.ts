import { Kysely, PostgresDialect } from 'kysely';
import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Pool, PoolClient } from 'pg';
import { DatabaseUnavailableError } from './database';
import type { Query } from './session';

/** SQLSTATEs of a connection that failed, or that the server ended. */
const CONNECTION_ENDED = /^(08|57P|25P03)/;

/**
 * Kysely on a pool, with every loss of the connection turned into `DatabaseUnavailableError`. `wrap`
 * is called once for each connection.
 */
export function connectKysely(pool: Pool, wrap = (query: Query): Query => query): Kysely<unknown> {
  const adapters = new WeakMap<PoolClient, PostgresPoolClient>();
  // The pool replaces a connection that fails while idle, and there is nobody to tell.
  pool.on('error', () => {});
  pool.on('connect', (client) => adapters.set(client, adapt(client, wrap)));

  async function connect(): Promise<PostgresPoolClient> {
    try {
      return adapters.get(await pool.connect()) as PostgresPoolClient;
    } catch (cause) {
      throw new DatabaseUnavailableError(cause);
    }
  }

  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: async () => {} } }) });
}

function adapt(client: PoolClient, wrap: (query: Query) => Query): PostgresPoolClient {
  let loss: unknown;
  client.on('error', (error) => (loss ??= error));

  async function query(sql: string, parameters: unknown[]): Promise<unknown> {
    try {
      return await client.query(sql, parameters.map(withoutNul));
    } catch (error) {
      if (error instanceof pg.DatabaseError && CONNECTION_ENDED.test(error.code ?? ''))
        loss ??= error;
      throw loss ? new DatabaseUnavailableError(loss) : error;
    }
  }

  return {
    query: wrap(query),
    release: () => client.release(loss !== undefined),
  } as PostgresPoolClient;
}

/** PostgreSQL's text cannot contain NUL, and nobody's text should be able to fail a query. */
function withoutNul(parameter: unknown): unknown {
  if (Array.isArray(parameter)) return parameter.map(withoutNul);
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter;
}
