import { Inject, Injectable } from '@nestjs/common';
import type {
  Caller,
  Page,
  PageQuery,
  ServiceList,
  ServiceQuery,
  ServiceRecord,
  ServiceSummary,
} from '@waypost/model';
import type { ServiceFilter } from '@waypost/store';
import { Backends } from '../../core/backends';
import { Routing } from '../../routing/routing';
import { mapPage } from '../pages';
import { shownTo, summaryOf } from './views';

/** Filters apply to this many of the best hits of a search. */
const MOST_HITS = 1000;
const MOST_LISTINGS = 100;

/** Reads services as a caller may see them. A quarantined one is hidden from anonymous callers. */
@Injectable()
export class ServiceFinder {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  async byId(id: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const record = await this.backends.store.services.get(caller, id);
    return record && !(record.quarantine && caller.role === 'anonymous')
      ? shownTo(caller, record)
      : undefined;
  }

  /** The listing that speaks for the identifier, in its highest version. */
  async byIdentifier(identifier: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const filter = narrowedFor(caller, { identifier, trust: ['signed', 'domain', 'unverified'] });
    const { items } = await this.backends.store.services.list(caller, filter, {
      limit: MOST_LISTINGS,
    });
    const [latest] = items.toSorted((a, b) =>
      (b.version ?? '').localeCompare(a.version ?? '', 'en', { numeric: true }),
    );
    return latest && shownTo(caller, latest);
  }

  async list(caller: Caller, query: ServiceQuery): Promise<ServiceList> {
    const matches = query.q?.trim() ? await this.search(caller, query.q) : undefined;
    const filter = narrowedFor(caller, { ...filterOf(query), ids: matches && [...matches.keys()] });
    const [page, facets] = await Promise.all([
      this.summaries(caller, filter, query),
      query.facets ? this.backends.store.services.facets(caller, filter) : undefined,
    ]);
    return {
      ...mapPage(page, (service) => ({ ...service, match: matches?.get(service.id) })),
      facets,
    };
  }

  async summaries(
    caller: Caller,
    filter: ServiceFilter,
    page: PageQuery,
  ): Promise<Page<ServiceSummary>> {
    const records = await this.backends.store.services.list(caller, filter, page);
    return mapPage(records, (record) => summaryOf(shownTo(caller, record)));
  }

  /** By service id, best first. */
  private async search(
    caller: Caller,
    text: string,
  ): Promise<Map<string, ServiceSummary['match']>> {
    const { hits } = await this.routing.search(
      { text, includeNear: true, per: 'service', offset: 0, limit: MOST_HITS },
      caller,
    );
    return new Map(
      hits.map(({ serviceId, score, relevant, capability, why }) => [
        serviceId,
        { score, relevant, capability, why },
      ]),
    );
  }
}

function filterOf(query: ServiceQuery): ServiceFilter {
  const { source, identifier, hosted, drift, quarantined } = query;
  const only = (value?: string): string[] | undefined =>
    value === undefined ? undefined : [value];
  return {
    sourceId: source,
    identifier,
    hosted,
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
