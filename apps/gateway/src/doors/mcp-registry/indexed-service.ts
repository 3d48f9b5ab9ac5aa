import { serverJson } from '@waypost/cards';
import type { RankableListing } from '@waypost/catalog';
import { identifierKey } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import { serverItemSchema } from './schemas';
import type { ServerItem } from './schemas';

/** The members of a service that the registry keeps in memory. */
export interface IndexedService
  extends
    RankableListing,
    Pick<ServiceRecord, 'visibility' | 'owner' | 'access' | 'maturity' | 'changedAt'> {
  identifierKey: string;
  /** Absent for a service without an MCP server, which still counts when it wins an identifier. */
  server?: ServerItem['server'];
}

export type IndexedServer = Required<Pick<IndexedService, 'server'>> & IndexedService;

export function indexedService(record: ServiceRecord): IndexedService {
  return {
    id: record.id,
    sourceId: record.sourceId,
    hosted: record.hosted,
    trust: record.trust,
    visibility: record.visibility,
    owner: record.owner,
    access: record.access,
    maturity: record.maturity,
    createdAt: record.createdAt,
    changedAt: record.changedAt,
    version: record.version,
    updatedAt: record.updatedAt,
    isLatest: record.isLatest,
    quarantine: record.quarantine !== undefined,
    identifierKey: identifierKey(record.identifier),
    server: serverItemSchema.shape.server.safeParse(serverJson(record)).data,
  };
}
