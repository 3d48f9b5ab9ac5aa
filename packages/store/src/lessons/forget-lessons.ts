import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { among } from '../schema/sql';
import { logLessonChanges } from './lesson-log';

const OF_FORMER_TEAM = sql<boolean>`team is not null and exists (
  select from services where services.id = lessons.service_id and owner is distinct from team
)`;

/** For a name that another team takes. */
export function forgetLessonsOf(write: Write, serviceIds: string[]): Promise<void> {
  return forget(write, among('service_id', serviceIds));
}

/** A team's lessons end when the service is no longer that team's. */
export function forgetLessonsOfFormerTeams(write: Write, serviceIds: string[]): Promise<void> {
  return forget(write, sql`${among('service_id', serviceIds)} and ${OF_FORMER_TEAM}`);
}

/** Those whose service can no longer return, and those that a process of the first release left behind. */
export function pruneLessons(write: Write): Promise<void> {
  return forget(
    write,
    sql`(${OF_FORMER_TEAM}) or service_id is not null
      and not exists (select from services where services.id = lessons.service_id)
      and not exists (select from tombstones where tombstones.service_id = lessons.service_id)`,
  );
}

async function forget(write: Write, condition: RawBuilder<boolean>): Promise<void> {
  const { tx } = write;
  // Most services have no lessons, and their writes should not wait for the lock.
  if (!(await tx.selectFrom('lessons').select('id').where(condition).limit(1).executeTakeFirst()))
    return;
  await takeLock(tx, 'lessons');
  const gone = await tx.deleteFrom('lessons').where(condition).returning('id').execute();
  await logLessonChanges(
    write,
    gone.map(({ id }) => id),
  );
}
