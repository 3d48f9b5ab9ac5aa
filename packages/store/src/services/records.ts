import { recordOf } from '@waypost/model';
import type {
  Service,
  ServiceAccess,
  ServiceRecord,
  ServiceState,
  Trust,
  UnparsedRecord,
} from '@waypost/model';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import type { Db, Row, Tables } from '../schema/tables';

const COLUMNS = [
  'services.id',
  'services.source_id',
  'services.hosted',
  'services.position',
  'services.identifier_key',
  'services.owner',
  'services.visibility',
  'services.share',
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
  'sources.access',
  'sources.contact',
] as const;

type ColumnName = (typeof COLUMNS)[number] extends `${string}.${infer Name}` ? Name : never;
type StateRow = Pick<Row<'services'> & Row<'sources'>, ColumnName> & { trust: Trust };
export type RecordRow = StateRow & { content: Service };
type UnparsedRow = StateRow & { json: string };
type Selection<Selected> = SelectQueryBuilder<Tables, 'services' | 'sources', Selected>;

/** Each service has the trust that it earns by itself. */
function selectStates(db: Db): Selection<StateRow> {
  return db
    .selectFrom('services')
    .innerJoin('sources', 'sources.id', 'services.source_id')
    .select(COLUMNS)
    .select(sql<Trust>`services.trust`.as('trust'));
}

/** A `summary` lacks entries, cards and schemas. */
export function selectRecords(
  db: Db,
  part: 'content' | 'summary' = 'content',
): Selection<RecordRow> {
  return selectStates(db).select(sql<Service>`${sql.ref(`services.${part}`)}::json`.as('content'));
}

export function selectUnparsedRecords(db: Db): Selection<UnparsedRow> {
  return selectStates(db).select(sql<string>`services.content::text`.as('json'));
}

/** Who may call applies as it is declared, and `share` as it is in force. */
function accessOf({ access, share }: StateRow): ServiceAccess | undefined {
  if (!access && share.length === 0) return undefined;
  return { ...access, share: share.length > 0 ? share : undefined };
}

function stateOf(row: StateRow): ServiceState {
  return {
    id: row.id,
    sourceId: row.source_id,
    hosted: row.hosted,
    owner: row.owner ?? undefined,
    contact: row.contact ?? undefined,
    visibility: row.visibility,
    access: accessOf(row),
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

export function toRecord(row: RecordRow): ServiceRecord {
  return recordOf(stateOf(row), row.content);
}

export function toUnparsedRecord(row: UnparsedRow): UnparsedRecord {
  return { ...stateOf(row), json: row.json };
}
