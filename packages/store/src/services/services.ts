import { MAX_ANSWER_BYTES, MAX_PAGE_SIZE } from '@waypost/model';
import { MOST_FACET_VALUES } from '@waypost/model';
import type { Caller, Page, Revision, ServiceFacet, ServiceRecord } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { readCursor, readNumericCursor, toPage } from '../page';
import type { PageRequest } from '../page';
import { among, visibleTo } from '../schema/sql';
import type { Db } from '../schema/tables';
import { storable } from './content';
import { FACETS, facetValues, filtered } from './filter';
import type { ServiceFilter } from './filter';
import { IndexProblems } from './index-problems';
import { selectRecords, toRecord } from './records';
import { withTrustForCaller } from './trust';

export type FacetCounts = Record<ServiceFacet, { value: string; count: number }[]>;
/** The longest value that the list takes as a filter. */
const FACET_VALUE_LENGTH = 500;

/** Of what a list shows of a service. The length of `text` is known without reading it. */
const SUMMARY_BYTES = sql<number>`octet_length(services.summary)
  + octet_length(services.interface_health::text) + coalesce(octet_length(services.drift::text), 0)`;

/** Reads services as one caller may see them. */
export class ServicesRepository {
  readonly indexProblems: IndexProblems;

  constructor(private readonly db: Db) {
    this.indexProblems = new IndexProblems(db);
  }

  async get(caller: Caller, id: string): Promise<ServiceRecord | undefined> {
    return (await this.#read(caller, [storable(id)], 'content'))[0];
  }

  async count(caller: Caller, filter: ServiceFilter = {}): Promise<number> {
    const { rows } = await sql<{ total: number }>`
      select count(*) as total ${await filtered(this.db, caller, filter)}`.execute(this.db);
    return rows[0]?.total ?? 0;
  }

  /**
   * Hosted services first, then by name, unless `filter.ids` gives the order. The records may lack
   * their entries, cards and schemas, and a page ends early at `MAX_ANSWER_BYTES`.
   */
  async list(
    caller: Caller,
    filter: ServiceFilter,
    { limit, cursor }: PageRequest,
  ): Promise<Page<ServiceRecord>> {
    const total = await this.count(caller, filter);
    const place = filter.ids ? placeAmong(filter.ids) : sql<string>`services.position`;
    const after = cursor && (filter.ids ? readNumericCursor(cursor) : storable(readCursor(cursor)));
    const { rows } = await sql<{ id: string; place: string | number; bytes: number }>`
      select id, place, ${SUMMARY_BYTES} as bytes
      from (
        select id, ${place} as place ${await filtered(this.db, caller, filter)}
          and ${cursor ? sql`${place} > ${after}` : sql`true`}
        order by place limit ${limit + 1}
      ) as page join services using (id)
      order by place`.execute(this.db);
    const page = toPage(
      rows,
      { limit: pageLength(rows, limit), total },
      (row) => row.place,
      (row) => row.id,
    );
    return { ...page, items: await this.#read(caller, page.items, 'summary') };
  }

  /** Those with a word of their title, or a part of their identifier, that starts with `text`. */
  async idsNamed(
    caller: Caller,
    filter: ServiceFilter,
    text: string,
    limit: number,
  ): Promise<string[]> {
    const start = storable(text.toLowerCase());
    // A position is a flag and then the title in lower case, so the content need not be read.
    const { rows } = await sql<{ id: string }>`
      select id ${await filtered(this.db, caller, filter)}
        and (strpos(' ' || substr(services.position, 2), ${` ${start}`}) > 0
          or strpos(':' || lower(services.identifier), ${`:${start}`}) > 0)
      order by position limit ${limit}`.execute(this.db);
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

  /**
   * Each facet is counted under the other facets' filters, so that its other values can still be
   * chosen.
   */
  async facets(caller: Caller, filter: ServiceFilter): Promise<FacetCounts> {
    const counts = {} as FacetCounts;
    for (const facet of FACETS) {
      const others = { ...filter, [facet]: undefined };
      const { rows } = await sql<{ value: string; count: number }>`
        select value, count(*) as count
        from (
          select ${facetValues(facet)} as value ${await filtered(this.db, caller, others, facet === 'trust')}
        ) as seen
        where length(value) <= ${FACET_VALUE_LENGTH}
        group by value order by count desc, value limit ${MOST_FACET_VALUES}`.execute(this.db);
      counts[facet] = rows;
    }
    return counts;
  }

  /** Earlier revisions, newest first: up to `limit` from `offset` on, and no more than fit in an answer. */
  async revisions(
    caller: Caller,
    id: string,
    offset = 0,
    limit = MAX_PAGE_SIZE,
  ): Promise<Revision[]> {
    const newestFirst = this.db
      .selectFrom('revisions')
      .where('service_id', '=', id)
      .where(visibleTo(caller, 'revisions'))
      .orderBy('revision', 'desc')
      .offset(offset);
    const sizes = await this.db
      .selectFrom(newestFirst.select('content').limit(limit).as('page'))
      .select(sql<number>`octet_length(content::text)`.as('bytes'))
      .execute();
    const rows = await newestFirst
      .select(['revision', 'changed_at', 'content'])
      .limit(pageLength(sizes, limit))
      .execute();
    return rows.map(({ revision, changed_at, content }) => ({
      revision,
      service: content,
      at: changed_at.toISOString(),
    }));
  }

  async countRevisions(caller: Caller, id: string): Promise<number> {
    const { total } = await this.db
      .selectFrom('revisions')
      .select(sql<number>`count(*)`.as('total'))
      .where('service_id', '=', id)
      .where(visibleTo(caller, 'revisions'))
      .executeTakeFirstOrThrow();
    return total;
  }

  /** In the order of `ids`. */
  async #read(
    caller: Caller,
    ids: string[],
    part: 'content' | 'summary',
  ): Promise<ServiceRecord[]> {
    if (ids.length === 0) return [];
    const rows = await selectRecords(this.db, part)
      .where(among('services.id', ids))
      .where(visibleTo(caller, 'services'))
      .execute();
    const seen = new Map(
      (await withTrustForCaller(this.db, caller, rows)).map((row) => [row.id, row]),
    );
    return ids.flatMap((id) => seen.get(id) ?? []).map(toRecord);
  }
}

/** How many rows a page takes: up to `limit`, and no more than fit in an answer. */
function pageLength(rows: { bytes: number }[], limit: number): number {
  let room = MAX_ANSWER_BYTES;
  const past = rows.findIndex(({ bytes }, at) => (room -= bytes) < 0 && at > 0);
  return past < 0 ? limit : Math.min(past, limit);
}

/**
 * A `jsonb` object is searched by binary search, where `array_position` would scan the ids for each
 * row.
 */
function placeAmong(ids: string[]): RawBuilder<number> {
  const places = Object.fromEntries(ids.map((id, at) => [id, at + 1]));
  return sql`(${JSON.stringify(places)}::jsonb ->> services.id)::bigint`;
}
