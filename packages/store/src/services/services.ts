import { identifierKey } from '@waypost/model';
import type { Caller, Service, ServiceRecord } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { readCursor, readNumericCursor, toPage } from '../page';
import type { Page, PageRequest } from '../page';
import { among, visibleTo } from '../schema/sql';
import type { Db } from '../schema/tables';
import { storable } from './content';
import { selectRecords, toRecord, trustFor } from './records';

const FACETS = [
  'protocol',
  'tag',
  'maturity',
  'health',
  'trust',
  'owner',
  'hosted',
  'visibility',
] as const;
export type ServiceFacet = (typeof FACETS)[number];
export type FacetCounts = Record<ServiceFacet, { value: string; count: number }[]>;
const VALUES_PER_FACET = 30;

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
  drift?: boolean;
  quarantined?: boolean;
  pinned?: boolean;
}

export interface Revision {
  revision: number;
  changedAt: string;
  service: Service;
}

/** Reads services as one caller may see them. */
export class ServicesRepository {
  constructor(private readonly db: Db) {}

  async get(caller: Caller, id: string): Promise<ServiceRecord | undefined> {
    const row = await selectRecords(this.db, caller)
      .where(matching(caller, { ids: [id] }))
      .executeTakeFirst();
    return row && toRecord(row);
  }

  async count(caller: Caller, filter: ServiceFilter = {}): Promise<number> {
    const { total } = await this.db
      .selectFrom('services')
      .select(sql<number>`count(*)`.as('total'))
      .where(matching(caller, filter))
      .executeTakeFirstOrThrow();
    return total;
  }

  /** Hosted services first, then by name, unless `filter.ids` gives the order. */
  async list(
    caller: Caller,
    filter: ServiceFilter,
    { limit, cursor }: PageRequest,
  ): Promise<Page<ServiceRecord>> {
    const total = await this.count(caller, filter);
    const place = filter.ids ? placeAmong(filter.ids) : sql<string>`services.position`;
    const after = cursor && (filter.ids ? readNumericCursor(cursor) : readCursor(cursor));
    const rows = await selectRecords(this.db, caller)
      .select(sql<string | number>`${place}`.as('place'))
      .where(matching(caller, filter))
      .where(cursor ? sql<boolean>`${place} > ${after}` : sql<boolean>`true`)
      .orderBy(place)
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, (row) => row.place, toRecord);
  }

  /** Those with a word of their title, or a part of their identifier, that starts with `text`. */
  async idsNamed(
    caller: Caller,
    filter: ServiceFilter,
    text: string,
    limit: number,
  ): Promise<string[]> {
    const start = storable(text.toLowerCase());
    const rows = await this.db
      .selectFrom('services')
      .select('id')
      .where(matching(caller, filter))
      // A position is a flag and then the title in lower case, so the content need not be read.
      .where(
        sql<boolean>`(strpos(' ' || substr(services.position, 2), ${` ${start}`}) > 0
          or strpos(':' || lower(services.identifier), ${`:${start}`}) > 0)`,
      )
      .orderBy('position')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  async idsFrom(sourceIds: string[]): Promise<string[]> {
    const rows = await this.db
      .selectFrom('services')
      .select('id')
      .where(among('source_id', sourceIds))
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Each facet is counted under the other facets' filters, so that its own choices stay on offer. */
  async facets(caller: Caller, filter: ServiceFilter): Promise<FacetCounts> {
    const counts = {} as FacetCounts;
    for (const facet of FACETS) {
      const { rows } = await sql<{ value: string; count: number }>`
        select value, count(*) as count
        from (
          select ${facetValues(caller, facet)} as value from services
          where ${matching(caller, { ...filter, [facet]: undefined })}
        ) as seen
        where value is not null
        group by value order by count desc, value limit ${VALUES_PER_FACET}`.execute(this.db);
      counts[facet] = rows;
    }
    return counts;
  }

  /** Earlier revisions, newest first. */
  async revisions(caller: Caller, id: string): Promise<Revision[]> {
    const rows = await this.db
      .selectFrom('revisions')
      .select(['revision', 'changed_at', 'content'])
      .where('service_id', '=', id)
      .where(visibleTo(caller, 'revisions'))
      .orderBy('revision', 'desc')
      .execute();
    return rows.map(({ revision, changed_at, content }) => ({
      revision,
      changedAt: changed_at.toISOString(),
      service: content,
    }));
  }
}

function isListFacet(facet: ServiceFacet): boolean {
  return facet === 'protocol' || facet === 'tag' || facet === 'maturity';
}

function facetValues(caller: Caller, facet: ServiceFacet): RawBuilder<string> {
  if (isListFacet(facet))
    return sql`jsonb_array_elements_text(services.facets -> ${sql.lit(facet)})`;
  return facet === 'trust' ? trustFor(caller) : sql`${sql.ref(`services.${facet}`)}::text`;
}

function matching(caller: Caller, filter: ServiceFilter): RawBuilder<boolean> {
  const conditions: RawBuilder<unknown>[] = [visibleTo(caller, 'services')];
  if (filter.ids) conditions.push(among('services.id', filter.ids));
  if (filter.identifier !== undefined)
    conditions.push(sql`services.identifier_key = ${identifierKey(filter.identifier)}`);
  if (filter.sourceId !== undefined) conditions.push(sql`services.source_id = ${filter.sourceId}`);

  const flags = {
    'services.hosted': filter.hosted,
    'services.held': filter.held,
    'services.drift is not null': filter.drift,
    'services.quarantine is not null': filter.quarantined,
    'services.pinned_revision is not null': filter.pinned,
  };
  for (const [flag, wanted] of Object.entries(flags)) {
    if (wanted !== undefined) conditions.push(sql`(${sql.raw(flag)}) = ${wanted}`);
  }

  for (const facet of FACETS) {
    const values = facet === 'hosted' ? undefined : filter[facet];
    if (!values?.length) continue;
    conditions.push(
      isListFacet(facet)
        ? sql`jsonb_exists_any(services.facets -> ${sql.lit(facet)}, ${values}::text[])`
        : sql`${facetValues(caller, facet)} = any(${values}::text[])`,
    );
  }
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}

/** A `jsonb` object is searched by halves, where `array_position` would scan the ids for each row. */
function placeAmong(ids: string[]): RawBuilder<number> {
  const places = Object.fromEntries(ids.map((id, at) => [id, at + 1]));
  return sql`(${JSON.stringify(places)}::jsonb ->> services.id)::bigint`;
}
