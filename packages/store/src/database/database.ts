import type { Kysely } from 'kysely';
import pg from 'pg';
import type { CustomTypesConfig } from 'pg';

/** PostgreSQL or PGlite. Both are reached through `pg`, so values have the same types on both. */
export interface Database {
  readonly kysely: Kysely<unknown>;
  /**
   * Calls `onNotify` for each NOTIFY on the channel, and without a payload when some may have been
   * missed. Gives the function that stops it.
   */
  listen(channel: string, onNotify: OnNotify): Promise<() => Promise<void>>;
  /** How often a listener must look for itself, in case it missed a notification. */
  readonly pollMs: number;
  /** Whether it was answering a moment ago. Costs no query. */
  reachable(): boolean;
  close(): Promise<void>;
}

export type OnNotify = (payload?: string) => void;

/** The database is down or not answering. A commit that ends in this may or may not have been made. */
export class DatabaseUnavailableError extends Error {
  override readonly name = 'DatabaseUnavailableError';

  constructor(cause: unknown) {
    super('The database is unavailable', { cause });
  }
}

/** The database answers, but Waypost cannot keep its tables there. The message gives the remedy. */
export class DatabaseSetupError extends Error {
  override readonly name = 'DatabaseSetupError';
}

function valueTypes(): CustomTypesConfig {
  const types = new pg.TypeOverrides();
  // Counts and change numbers stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return types;
}

export const VALUE_TYPES = valueTypes();
