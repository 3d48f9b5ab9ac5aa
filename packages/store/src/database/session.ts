export type Query = (sql: string, parameters: unknown[]) => Promise<unknown>;

/**
 * The planner takes a table that was never analyzed for a large one, and would then spend a quarter
 * of a second compiling a query that runs in a millisecond.
 */
const SETTINGS = 'set jit = off';

/** Makes one connection's queries run with the settings. */
export function withSettings(query: Query): Query {
  let isSet = false;
  return async (sql, parameters) => {
    if (!isSet) await query(SETTINGS, []);
    isSet = true;
    return query(sql, parameters);
  };
}
