import type { Caller, ServiceRecord, Trust } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder, SelectQueryBuilder } from 'kysely';
import { visibleTo } from '../schema/sql';
import type { Db, Row, Tables } from '../schema/tables';

const COLUMNS = [
  'services.id',
  'services.source_id',
  'services.hosted',
  'services.position',
  'services.content',
  'services.owner',
  'services.visibility',
  'services.routable',
  'services.stale_since',
  'services.health',
  'services.interface_health',
  'services.revision',
  'services.pinned_revision',
  'services.quarantine',
  'services.drift',
  'services.created_at',
  'services.changed_at',
  'sources.verified_at',
  'sources.failures',
] as const;

type ColumnName = (typeof COLUMNS)[number] extends `${string}.${infer Name}` ? Name : never;
export type RecordRow = Pick<Row<'services'> & Row<'sources'>, ColumnName> & { trust: Trust };

/** The model's `winningSource`, in SQL: a service's trust as one caller sees it. */
export function trustFor(caller: Caller): RawBuilder<Trust> {
  return sql<Trust>`case when services.source_id = (
    select rival.source_id from services rival
    where rival.identifier_key = services.identifier_key
      and (rival.id = services.id or ${visibleTo(caller, 'rival')})
    order by rival.hosted desc, array_position(array['signed', 'domain', 'unverified'], rival.trust),
      date_trunc('milliseconds', rival.created_at), rival.id collate "C"
    limit 1
  ) then services.trust else 'relisted' end`;
}

/** Without a caller, each service has the trust that it earns by itself. */
export function selectRecords(
  db: Db,
  caller?: Caller,
): SelectQueryBuilder<Tables, 'services' | 'sources', RecordRow> {
  return db
    .selectFrom('services')
    .innerJoin('sources', 'sources.id', 'services.source_id')
    .select(COLUMNS)
    .select((caller ? trustFor(caller) : sql<Trust>`services.trust`).as('trust'));
}

export function toRecord(row: RecordRow): ServiceRecord {
  return {
    id: row.id,
    ...row.content,
    sourceId: row.source_id,
    hosted: row.hosted,
    owner: row.owner ?? undefined,
    visibility: row.visibility,
    trust: row.trust,
    routable: row.routable,
    health: row.health,
    interfaceHealth: row.interface_health,
    revision: row.revision,
    pinnedRevision: row.pinned_revision ?? undefined,
    quarantine: row.quarantine ?? undefined,
    drift: row.drift ?? undefined,
    createdAt: row.created_at.toISOString(),
    changedAt: row.changed_at.toISOString(),
    verifiedAt: (row.stale_since ?? row.verified_at)?.toISOString(),
    stale: row.stale_since !== null || row.failures > 0,
  };
}
