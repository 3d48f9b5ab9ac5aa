import { proposalReason } from '@waypost/catalog';
import type { LessonFacts } from '@waypost/catalog';
import { needKey } from '@waypost/model';
import type { Caller, Lesson, Visibility } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder, SelectQueryBuilder } from 'kysely';
import { among, hash } from '../schema/sql';
import type { Db, Row, Tables } from '../schema/tables';

/** A row, with the facts that the catalog's rules read. */
export interface StoredLesson extends LessonFacts {
  row: Row<'lessons'>;
}

type OwnedRow = Row<'lessons'> & {
  service_owner: string | null;
  service_visibility: Visibility | null;
  service_share: string[] | null;
};

const SERVICE_OWNER = sql<
  string | null
>`(select owner from services where services.id = lessons.service_id)`;
const SERVICE_VISIBILITY = sql<Visibility | null>`(select visibility from services where services.id = lessons.service_id)`;
const SERVICE_SHARE = sql<
  string[] | null
>`(select share from services where services.id = lessons.service_id)`;

export function needHash(need: string): string {
  return hash(needKey(need));
}

export function selectLessons(db: Db): SelectQueryBuilder<Tables, 'lessons', OwnedRow> {
  return db
    .selectFrom('lessons')
    .selectAll()
    .select([
      SERVICE_OWNER.as('service_owner'),
      SERVICE_VISIBILITY.as('service_visibility'),
      SERVICE_SHARE.as('service_share'),
    ]);
}

/** The catalog's `mayReadLesson`. */
export function readableBy(caller: Caller): RawBuilder<boolean> {
  if (caller.role === 'admin') return sql<boolean>`true`;
  const teams = caller.role === 'owner' ? caller.teams : [];
  return sql<boolean>`(author_id = ${caller.id ?? null} or ${among('team', teams)}
    or active_since is null and ${SERVICE_OWNER} = any(${teams}::text[]))`;
}

export function toStored({
  service_owner,
  service_visibility,
  service_share,
  ...row
}: OwnedRow): StoredLesson {
  return {
    row,
    state: row.active_since ? 'active' : 'proposed',
    serviceId: row.service_id ?? undefined,
    capability: row.capability ?? undefined,
    serviceOwner: service_owner ?? undefined,
    serviceVisibility: service_visibility ?? undefined,
    serviceShare: service_share ?? undefined,
    team: row.team ?? undefined,
    authorId: row.author_id ?? undefined,
    conflict: row.conflict ?? undefined,
  };
}

export function toLesson(stored: StoredLesson): Lesson {
  const { row, state, serviceId, capability, team } = stored;
  return {
    id: row.id,
    need: row.need,
    service: serviceId,
    capability,
    noMatch: serviceId === undefined,
    state,
    reason: state === 'proposed' ? proposalReason(stored) : undefined,
    team,
    createdBy: row.author_name,
    createdAt: row.created_at.toISOString(),
    confirmedBy: row.confirmed_by ?? undefined,
    activeSince: row.active_since?.toISOString(),
  };
}
