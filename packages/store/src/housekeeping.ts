import { DAY_MS, durationMs, HOUR_MS } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { pruneUsage } from './calls/usage';
import { pruneDecisions } from './decisions';
import { pruneDelegations } from './delegations/prune-delegations';
import { pruneLessons } from './lessons/forget-lessons';
import { write } from './log/write';
import { fromNow, NOW } from './schema/sql';
import type { Db } from './schema/tables';
import { removeExpired } from './sources/expiry';
import { endHold } from './sources/holds';

const STATS_KEPT_MS = 31 * DAY_MS;
const OWN_PUBLICATIONS_KEPT = 10;
const QUARANTINED_TOMBSTONES_KEPT = 1000;
/** Pruning locks the log's counter, so each step is kept short. */
const PRUNE_STEP = 5000;

/** What keeps the store from growing without end. Each task is safe to run on many workers at once. */
export class HousekeepingRepository {
  constructor(private readonly db: Db) {}

  async endExpiredHolds(): Promise<void> {
    const expired = await this.db
      .selectFrom('sources')
      .select('id')
      .where('hold_until', '<=', NOW)
      .execute();
    for (const { id } of expired)
      await write(this.db, 'crawler', (current) => endHold(current, id, 'if-expired'));
  }

  removeExpiredServices(upForMs: number): Promise<void> {
    return removeExpired(this.db, upForMs);
  }

  async prune(retention: Settings['retention']): Promise<void> {
    const { db } = this;
    const changesBefore = fromNow(-durationMs(retention.changes));
    while (await this.#pruneLog(retention));

    // A quarantine must outlast any absence, so its tombstone stays.
    await sql`
      with forgotten as (
        delete from tombstones where removed_at < ${changesBefore} and quarantine is null returning service_id
      )
      delete from revisions where service_id in (select service_id from forgotten)`.execute(db);
    await this.#pruneQuarantinedTombstones(changesBefore);
    await write(db, 'crawler', pruneLessons);
    await sql`
      delete from revisions using (
        select service_id, max(revision) as last from revisions group by 1 having count(*) > ${retention.revisions}
      ) as crowded
      where revisions.service_id = crowded.service_id and revision <= last - ${retention.revisions}::bigint`.execute(
      db,
    );

    await pruneDecisions(db, {
      keptMs: durationMs(retention.decisions),
      most: retention.maxDecisions,
    });
    await pruneUsage(db, { keptMs: durationMs(retention.usage), most: retention.maxUsageRows });
    await pruneDelegations(db);
    // A revoked token stays until it has expired, or a restore could bring it back to life.
    await db.deleteFrom('tokens').where('expires_at', '<', changesBefore).execute();
    await db.deleteFrom('processes').where('seen_at', '<', fromNow(-HOUR_MS)).execute();
    await db.deleteFrom('stats').where('minute', '<', fromNow(-STATS_KEPT_MS)).execute();
    await db.deleteFrom('followers').where('seen_at', '<', fromNow(-HOUR_MS)).execute();
    const recent = db
      .selectFrom('own_publications')
      .select('inputs')
      .orderBy('created_at', 'desc')
      .limit(OWN_PUBLICATIONS_KEPT);
    await db.deleteFrom('own_publications').where('inputs', 'not in', recent).execute();
  }

  /** Always from the oldest end, so that what is left has no gap. True when more may remain. */
  async #pruneLog({ changes, maxChanges }: Settings['retention']): Promise<boolean> {
    const { rows } = await sql<{ through: number | null }>`
      with oldest as (select sequence, at from changes order by sequence limit ${PRUNE_STEP}),
      cut as (
        select max(sequence) as through from oldest
        where at < ${fromNow(-durationMs(changes))} or sequence <= (select head from log) - ${maxChanges}
      ),
      marked as (update log set pruned = greatest(pruned, through) from cut where through is not null),
      deleted as (delete from changes using cut where sequence <= through)
      select through from cut`.execute(this.db);
    return rows[0]?.through != null;
  }

  /**
   * A team can make any number of these, with its own quarantine or one inherited by upstream. The
   * one on which an admin set a quarantine always stays, and goes on covering that upstream.
   */
  async #pruneQuarantinedTombstones(before: RawBuilder<Date>): Promise<void> {
    await sql`
      with ranked as (
        select service_id, row_number() over (partition by owner order by removed_at desc, service_id) as place
        from tombstones
        where quarantine is not null and quarantine_terms is not null and removed_at < ${before}
          and strpos(service_id, '_') = 0
          and (quarantine_terms @> '{"admin": false}' or quarantine_terms ->> 'origin' <> service_id)
          and strpos(quarantine::text, quarantine_terms ->> 'since') > 0
      ), forgotten as (
        delete from tombstones
        where service_id in (select service_id from ranked where place > ${QUARANTINED_TOMBSTONES_KEPT})
        returning service_id
      )
      delete from revisions where service_id in (select service_id from forgotten)`.execute(
      this.db,
    );
  }
}
