import { identifierKey } from '@waypost/model';
import type { Caller, ServiceFacet } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { among, visibleTo } from '../schema/sql';
import type { Db } from '../schema/tables';
import { storable } from './content';
import { servicesWithTrust, viewerOf } from './trust';

export const FACETS = [
  'protocol',
  'tag',
  'maturity',
  'health',
  'trust',
  'owner',
  'hosted',
  'visibility',
] as const satisfies ServiceFacet[];

export const IS_UNHEALTHY = `services.health in ('down', 'wrong-protocol')`;

/** Any value of each list must match. */
export interface ServiceFilter extends Partial<Record<Exclude<ServiceFacet, 'hosted'>, string[]>> {
  /** Only these, and in this order: the hits of a search. */
  ids?: string[];
  /** In any spelling. */
  identifier?: string;
  sourceId?: string;
  hosted?: boolean;
  /** Kept by its source's hold. */
  held?: boolean;
  /** Down, or answering in another protocol. */
  unhealthy?: boolean;
  drift?: boolean;
  quarantined?: boolean;
  pinned?: boolean;
}

/** A query's `from` and `where`. Trust is resolved only when the filter or the query reads it. */
export async function filtered(
  db: Db,
  caller: Caller,
  filter: ServiceFilter,
  readsTrust = false,
): Promise<RawBuilder<unknown>> {
  const keys =
    filter.identifier === undefined ? undefined : [storable(identifierKey(filter.identifier))];
  const services =
    readsTrust || filter.trust?.length
      ? servicesWithTrust(await viewerOf(db, caller), keys)
      : sql`services`;
  return sql`from ${services} where ${matching(caller, filter)}`;
}

function isListFacet(facet: ServiceFacet): boolean {
  return facet === 'protocol' || facet === 'tag' || facet === 'maturity';
}

export function facetValues(facet: ServiceFacet): RawBuilder<string> {
  if (isListFacet(facet))
    return sql`jsonb_array_elements_text(services.facets -> ${sql.lit(facet)})`;
  return facet === 'trust' ? sql`services.seen_trust` : sql`${sql.ref(`services.${facet}`)}::text`;
}

function matching(caller: Caller, filter: ServiceFilter): RawBuilder<boolean> {
  const conditions: RawBuilder<unknown>[] = [visibleTo(caller, 'services')];
  if (filter.ids) conditions.push(among('services.id', filter.ids));
  if (filter.identifier !== undefined)
    conditions.push(sql`services.identifier_key = ${storable(identifierKey(filter.identifier))}`);
  if (filter.sourceId !== undefined) conditions.push(sql`services.source_id = ${filter.sourceId}`);

  const flags = {
    'services.hosted': filter.hosted,
    'services.held': filter.held,
    [IS_UNHEALTHY]: filter.unhealthy,
    'services.drift is not null': filter.drift,
    'services.quarantine is not null': filter.quarantined,
    'services.pinned_revision is not null': filter.pinned,
  };
  for (const [flag, expected] of Object.entries(flags)) {
    if (expected !== undefined) conditions.push(sql`(${sql.raw(flag)}) = ${expected}`);
  }

  for (const facet of FACETS) {
    const values = facet === 'hosted' ? undefined : filter[facet];
    if (!values?.length) continue;
    conditions.push(
      isListFacet(facet)
        ? sql`jsonb_exists_any(services.facets -> ${sql.lit(facet)}, ${values}::text[])`
        : sql`${facetValues(facet)} = any(${values}::text[])`,
    );
  }
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}
