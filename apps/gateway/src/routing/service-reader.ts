import { Inject, Injectable } from '@nestjs/common';
import { reviewerOf } from '@waypost/catalog';
import { MOST_SEARCH_HITS, serviceQuerySchema } from '@waypost/model';
import type {
  Caller,
  Page,
  PageQuery,
  SearchHit,
  SearchRequest,
  ServiceConditions,
  ServiceList,
  ServiceQuery,
  ServiceRecord,
  ServiceSummary,
} from '@waypost/model';
import { cursorAfter, readNumericCursor, ServicesRepository } from '@waypost/store';
import type { ServiceFilter } from '@waypost/store';
import { mapPage } from '../platform/http/pages';
import { StoreMirror } from '../platform/store-mirror';
import { Routing } from './routing';
import { redactedFor, summaryOf } from './service-views';

const MAX_NAMED = 200;
const conditionsSchema = serviceQuerySchema.omit({
  q: true,
  current: true,
  facets: true,
  limit: true,
  cursor: true,
});

/** Reads services as a caller may see them. A quarantined one is hidden from anonymous callers. */
@Injectable()
export class ServiceReader {
  constructor(
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(Routing) private readonly routing: Routing,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  async byId(id: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const record = await this.services.get(caller, id);
    return record && !(record.quarantine && caller.role === 'anonymous')
      ? redactedFor(caller, this.withReviewer(record))
      : undefined;
  }

  async list(caller: Caller, query: ServiceQuery): Promise<ServiceList> {
    const { q, facets: wantsFacets, limit, cursor } = query;
    // Parsing leaves out what a handler's input has besides the query.
    const where = conditionsSchema.parse(query);
    const filter = narrowedFor(caller, filterOf(where));
    const text = q?.trim() ?? '';
    if (text || query.current) return this.search(caller, text, where, query);
    const [page, facets] = await Promise.all([
      this.summaries(caller, filter, { limit, cursor }),
      wantsFacets ? this.services.facets(caller, filter) : undefined,
    ]);
    return { ...page, facets };
  }

  async summaries(
    caller: Caller,
    filter: ServiceFilter,
    page: PageQuery,
  ): Promise<Page<ServiceSummary>> {
    const records = await this.services.list(caller, filter, page);
    return mapPage(records, (record) => summaryOf(redactedFor(caller, this.withReviewer(record))));
  }

  /** It follows the settings, and so is not stored with the drift. */
  private withReviewer(record: ServiceRecord): ServiceRecord {
    if (!record.drift) return record;
    const { settings } = this.mirror;
    const hosted = this.mirror.hosted(record.id);
    const reviewer = (hosted && reviewerOf(hosted, settings)) ?? settings.defaults.reviewer;
    return { ...record, drift: { ...record.drift, reviewer } };
  }

  /**
   * Relevant services come first, then those whose name starts with the text, then near matches.
   * The names find a half-typed word, and the quarantined and relisted services that ranking omits.
   */
  private async search(
    caller: Caller,
    text: string,
    where: ServiceConditions,
    { current, limit, cursor, facets }: ServiceQuery,
  ): Promise<ServiceList> {
    this.routing.checkLength(text);

    const filter = narrowedFor(caller, filterOf(where));
    const isFiltered = Object.values(where).some((value) => value !== undefined);
    const offset = cursor ? readNumericCursor(cursor) : 0;
    const named = current ? [] : await this.services.idsNamed(caller, filter, text, MAX_NAMED);
    const listing = { currentOnly: true };
    const asked = { text, includeNear: true, per: 'service', where, named, listing } as const;
    const max = isFiltered || current ? Infinity : MOST_SEARCH_HITS;
    const {
      hits,
      total: found,
      bestIds,
    } = await this.routing.search(
      {
        ...asked,
        omit: 'entry',
        bestIds: facets ? MOST_SEARCH_HITS : undefined,
        offset,
        limit: Math.max(0, Math.min(limit, max - offset)),
      },
      caller,
    );

    // The hits are read again from the store, since the index may be a moment behind it.
    const ids = hits.map(({ serviceId }) => serviceId);
    const page = await this.summaries(caller, { ...filter, ids: filter.ids ?? ids }, { limit });
    const taken = page.nextCursor ? readNumericCursor(page.nextCursor) : ids.length;
    const total = Math.min(found, max);
    const matches = new Map((text ? hits : []).map((hit) => [hit.serviceId, matchOf(hit)]));
    return {
      items: page.items.map((service) => ({ ...service, match: matches.get(service.id) })),
      total: total - (ids.length - page.total),
      nextCursor: offset + taken < total ? cursorAfter(offset + taken) : undefined,
      facets: facets
        ? await this.services.facets(caller, {
            ...filter,
            ids: filter.ids ?? (await this.countedIds(caller, asked, isFiltered, bestIds)),
          })
        : undefined,
    };
  }

  /** Each facet is counted without its own filter, so the best hits without any filter count too. */
  private async countedIds(
    caller: Caller,
    asked: Omit<SearchRequest, 'offset' | 'limit'>,
    isFiltered: boolean,
    bestIds: string[] | undefined,
  ): Promise<string[]> {
    const best = { ...asked, omit: 'details', offset: 0, limit: MOST_SEARCH_HITS } as const;
    const idsOf = async (request: SearchRequest): Promise<string[]> => {
      // The matcher of an earlier release gives only hits.
      const idsOnly = bestIds && { limit: 0, bestIds: MOST_SEARCH_HITS };
      const result = await this.routing.search({ ...request, ...idsOnly }, caller);
      return result.bestIds ?? result.hits.map(({ serviceId }) => serviceId);
    };
    const lists = await Promise.all([
      bestIds ?? idsOf(best),
      isFiltered ? idsOf({ ...best, where: undefined }) : [],
    ]);
    return [...new Set(lists.flat())];
  }
}

/** Nothing for a service that was found by its name alone. */
function matchOf({ score, relevant, capability, why }: SearchHit): ServiceSummary['match'] {
  return score > 0 ? { score, relevant, capability, why } : undefined;
}

function filterOf(query: ServiceConditions): ServiceFilter {
  const { source, identifier, hosted, unhealthy, drift, quarantined } = query;
  const only = (value?: string): string[] | undefined =>
    value === undefined ? undefined : [value];
  return {
    sourceId: source,
    identifier,
    hosted,
    unhealthy,
    drift,
    quarantined,
    protocol: only(query.protocol),
    owner: only(query.owner),
    tag: only(query.tag),
    trust: only(query.trust),
    health: only(query.health),
    maturity: only(query.maturity),
    visibility: only(query.visibility),
  };
}

function narrowedFor(caller: Caller, filter: ServiceFilter): ServiceFilter {
  if (caller.role !== 'anonymous') return filter;
  return filter.quarantined ? { ids: [] } : { ...filter, quarantined: false };
}
