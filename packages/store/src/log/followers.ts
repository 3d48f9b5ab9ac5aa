import { SECOND_MS } from '@waypost/model';
import type { Ranking } from '@waypost/model';
import { sql } from 'kysely';
import { LESSON_HEAD } from '../lessons/lesson-log';
import { fromNow, NOW } from '../schema/sql';
import type { Db, Row } from '../schema/tables';

export const HEARTBEAT_MS = 2 * SECOND_MS;
/** A follower that has been silent this long no longer counts. */
export const SILENCE_MS = 5 * HEARTBEAT_MS;

export type FollowerReport = Omit<Row<'followers'>, 'seen_at'>;

export interface Progress {
  /** Crawls that are due or running, and changes and lessons not yet published, indexed or embedded. */
  pending: number;
  /** The least that any live matcher offers. */
  ranking: Ranking;
  gateways: number;
  matchers: number;
}

/** How far each running gateway and matcher has followed the log. */
export class FollowersRepository {
  constructor(private readonly db: Db) {}

  async report(report: FollowerReport): Promise<void> {
    const row = { ...report, seen_at: NOW };
    await this.db
      .insertInto('followers')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
  }

  async leave(id: string): Promise<void> {
    await this.db.deleteFrom('followers').where('id', '=', id).execute();
  }

  /**
   * One statement, so that work cannot slip between two counts as it moves from crawl to log.
   * Just after a restore, a cursor can be ahead of the log.
   */
  async progress(): Promise<Progress> {
    const { rows } = await sql<Progress>`
      with live as (select * from followers where seen_at > ${fromNow(-SILENCE_MS)})
      select
        (select count(*) from sources where due_at <= now() or started_at is not null)
        + coalesce((
          select max(
            abs(head - cursor) + backlog + coalesce(version, 0) - settings_version
            + coalesce(abs(${LESSON_HEAD} - lesson_cursor), 0)
          )
          from live cross join log left join settings on true
        ), 0) as pending,
        coalesce((
          select ranking from live where ranking is not null
          order by array_position(array['loading', 'lexical', 'hybrid'], ranking) limit 1
        ), 'lexical') as ranking,
        (select count(*) from live where role = 'gateway') as gateways,
        (select count(*) from live where role = 'matcher') as matchers`.execute(this.db);
    return rows[0] as Progress;
  }
}
