import type { Limits } from '@waypost/model';
import { sql } from 'kysely';
import type { Db } from '../schema/tables';

/**
 * Retention counts days, and revisions for each service, so it does not bound a source that keeps
 * renaming its services. Quarantines and the history of pinned services stay.
 */
export async function pruneHistory(
  db: Db,
  sourceId: string,
  { sourceServices, sourceHistoryBytes }: Limits,
): Promise<void> {
  await sql`
    with ranked as (
      select service_id, row_number() over newest as place, sum(octet_length(identifier)) over newest as bytes
      from tombstones where source_id = ${sourceId} and quarantine is null
      window newest as (order by removed_at desc, service_id)
    ), forgotten as (
      delete from tombstones using ranked
      where tombstones.service_id = ranked.service_id
        and (place > ${sourceServices}::bigint or bytes > ${sourceHistoryBytes}::bigint)
      returning tombstones.service_id
    )
    delete from revisions where service_id in (select service_id from forgotten)`.execute(db);

  // Each service's latest revisions go last. The size is the one on disk, which costs no reading.
  await sql`
    with subjects as (
      select id, revision - 1 as last, changed_at as at from services
      where source_id = ${sourceId} and pinned_revision is null
      union all
      select service_id, revision, removed_at from tombstones where source_id = ${sourceId}
    ), ranked as (
      select service_id, revision,
        sum(pg_column_size(content)) over (order by last - revision, at desc, service_id) as bytes
      from revisions join subjects on subjects.id = revisions.service_id
    )
    delete from revisions using ranked
    where (revisions.service_id, revisions.revision) = (ranked.service_id, ranked.revision)
      and bytes > ${sourceHistoryBytes}::bigint`.execute(db);
}
