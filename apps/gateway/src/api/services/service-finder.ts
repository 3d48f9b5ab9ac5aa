import { Inject, Injectable } from '@nestjs/common';
import { MOST_SEARCH_HITS } from '@waypost/model';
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

const MOST_NAMED = 200;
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
    const [text, asked] = [query.q?.trim(), filterOf(query)];
    const matches = text ? await this.search(caller, text, asked) : undefined;
    const filter = narrowedFor(caller, { ...asked, ids: matches && [...matches.keys()] });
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

  /**
   * By service id: what is relevant, then what the text starts to name, then what comes near.
   * Names find a half-typed word, and the quarantined and relisted services that ranking leaves out.
   */
  private async search(
    caller: Caller,
    text: string,
    filter: ServiceFilter,
  ): Promise<Map<string, ServiceSummary['match']>> {
    // The store applies the filters, so it must get every hit when there are any.
    const isFiltered = Object.values(filter).some((value) => value !== undefined);
    const limit = isFiltered ? Number.MAX_SAFE_INTEGER : MOST_SEARCH_HITS;
    const [{ hits }, named] = await Promise.all([
      this.routing.search({ text, includeNear: true, per: 'service', offset: 0, limit }, caller),
      this.backends.store.services.idsNamed(caller, narrowedFor(caller, filter), text, MOST_NAMED),
    ]);
    const matches = new Map(
      hits.map(({ serviceId, score, relevant, capability, why }) => [
        serviceId,
        { score, relevant, capability, why },
      ]),
    );
    const relevant = hits.filter((hit) => hit.relevant).map((hit) => hit.serviceId);
    const ids = new Set([...relevant, ...named, ...matches.keys()]);
    return new Map([...ids].map((id) => [id, matches.get(id)]));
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
