import { BEGINS, ENDS } from './session';
import type { Query } from './session';

/** Enough for the statements that recur at rest. Each costs PostgreSQL some tens of kilobytes. */
const MOST_PREPARED = 100;
const MOST_COUNTED = 1000;
const LONGEST_SQL = 4096;
const USES_BEFORE_PREPARING = 4;

/**
 * Prepares the statements that recur, since PGlite takes several times longer to plan one than to
 * run it. Those of a transaction are left alone: it can grow a table far past what a kept plan suits.
 */
export function withPreparedStatements(query: Query): Query {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  let inTransaction = false;

  function nameOf(sql: string): string | undefined {
    // Several commands cannot be prepared as one.
    if (sql.length > LONGEST_SQL || sql.includes(';')) return undefined;
    if (names.has(sql) || names.size >= MOST_PREPARED) return names.get(sql);
    if (uses.size >= MOST_COUNTED) uses.clear();
    const used = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, used);
    if (used >= USES_BEFORE_PREPARING) names.set(sql, `waypost_${names.size}`);
    return names.get(sql);
  }

  return (sql, parameters) => {
    if (BEGINS.test(sql)) inTransaction = true;
    const name = inTransaction ? undefined : nameOf(sql);
    if (ENDS.test(sql)) inTransaction = false;
    return query(sql, parameters, name);
  };
}
