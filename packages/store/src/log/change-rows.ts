import type { Change } from '@waypost/model';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { rowsOnPage } from '../page';
import type { Db, Row, Tables } from '../schema/tables';

export interface ChangesRead {
  changes: Change[];
  /** The last change of this page, when the query has more. */
  continuesAfter?: number;
}

/** The first changes of a query: at most `limit`, and no more than fit a page. */
export async function readChanges(
  db: Db,
  query: SelectQueryBuilder<Tables, 'changes', object>,
  { limit, order }: { limit: number; order: 'asc' | 'desc' },
): Promise<ChangesRead> {
  const found = await query
    .select('sequence')
    .orderBy('sequence', order)
    .limit(limit + 1)
    .execute();
  const wanted = found.slice(0, limit).map(({ sequence }) => sequence);
  const taken = wanted.slice(0, await rowsOnPage(db, 'changes', wanted));
  if (taken.length === 0) return { changes: [] };
  // Through the same query, in case a restore has given these numbers to other changes.
  const rows = await query
    .selectAll()
    .where(sql<boolean>`sequence = any(${taken}::bigint[])`)
    .orderBy('sequence', order)
    .execute();
  return {
    changes: rows.map(toChange),
    continuesAfter: found.length > taken.length ? taken.at(-1) : undefined,
  };
}

function toChange(row: Row<'changes'>): Change {
  const { sequence, kind, identifier, revision, actor, differences } = row;
  return {
    sequence,
    at: row.at.toISOString(),
    kind,
    serviceId: row.service_id,
    identifier,
    revision,
    actor,
    differences,
  };
}
