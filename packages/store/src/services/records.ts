import type { Service, ServiceAccess, ServiceDeclaration, ServiceRecord, Trust } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder, SelectQueryBuilder } from 'kysely';
import type { Db, Row, Tables } from '../schema/tables';

const COLUMNS = [
  'services.id',
  'services.source_id',
  'services.hosted',
  'services.position',
  'services.identifier_key',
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
export type RecordRow = Pick<Row<'services'> & Row<'sources'>, ColumnName> & {
  content: Service;
  trust: Trust;
  declared_access: ServiceAccess | null;
  contact: string | null;
};

/** Each service has the trust that it earns by itself. A `summary` lacks entries, cards and schemas. */
export function selectRecords(
  db: Db,
  part: 'content' | 'summary' = 'content',
): SelectQueryBuilder<Tables, 'services' | 'sources', RecordRow> {
  return db
    .selectFrom('services')
    .innerJoin('sources', 'sources.id', 'services.source_id')
    .select(COLUMNS)
    .select(sql<Service>`${sql.ref(`services.${part}`)}::json`.as('content'))
    .select(sql<Trust>`services.trust`.as('trust'))
    .select(declared<ServiceAccess>('access').as('declared_access'))
    .select(declared<string>('contact').as('contact'));
}

/** A member of a hosted service's declaration that applies at once, without a crawl. */
function declared<T>(member: keyof ServiceDeclaration): RawBuilder<T | null> {
  return sql`case when services.hosted then sources.declaration -> ${sql.lit(member)} end`;
}

export function toRecord(row: RecordRow): ServiceRecord {
  return {
    id: row.id,
    ...row.content,
    entries: row.content.entries ?? [],
    sourceId: row.source_id,
    hosted: row.hosted,
    owner: row.owner ?? undefined,
    contact: row.contact ?? undefined,
    visibility: row.visibility,
    access: row.declared_access ? { ...row.declared_access, share: undefined } : undefined,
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
