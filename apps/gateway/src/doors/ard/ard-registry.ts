import { Inject, Injectable } from '@nestjs/common';
import { localNameParser } from '@waypost/catalog';
import { identifierKey, isArdIdentifier } from '@waypost/model';
import type { Caller, SearchHit, SearchRequest } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { invalidInput, notFound } from '../../platform/http/http-error';
import { LOGGER } from '../../platform/injection-tokens';
import { ownUrls } from '../../platform/public-urls';
import { StoreMirror } from '../../platform/store-mirror';
import { Routing } from '../../routing/routing';
import { conformingEntry } from './entry';
import { askRegistries, capImitations, mergeResults, postJson, referralTo } from './federation';
import { parseListFilter, parseOrderBy } from './list-expression';
import { offsetOf, pageTokenFor } from './page-token';
import { MAX_PAGE_SIZE } from './schemas';
import type {
  ArdEntry,
  ArdExploreRequest,
  ArdExploreResponse,
  ArdListQuery,
  ArdListResponse,
  ArdQuery,
  ArdResult,
  ArdSearchRequest,
  ArdSearchResponse,
} from './schemas';

export interface Searched {
  response: ArdSearchResponse;
  /** The registries whose results are missing from it. */
  unanswered: string[];
}

interface Found {
  results: ArdResult[];
  /** The offset of the next page. A page of large entries ends early. */
  end: number;
  total: number;
  unanswered?: string[];
}

/** ARD's four operations, over the matcher. */
@Injectable()
export class ArdRegistry {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async search(request: ArdSearchRequest, caller: Caller): Promise<Searched> {
    const { query, pageSize } = request;
    const { registries } = this.mirror.settings;
    // A signed-in caller's words may be confidential, so they leave only on request.
    const federation = request.federation ?? (caller.role === 'anonymous' ? 'auto' : 'none');
    const federated = federation === 'auto' && registries.length > 0;
    const paged = [query, federated];
    const offset = offsetOf(paged, request.pageToken);
    const {
      results,
      end,
      total,
      unanswered = [],
    } = await (federated
      ? this.searchEverywhere(query, offset, pageSize, caller)
      : this.searchHere(query, offset, pageSize, caller));
    const response = {
      results,
      referrals: federation === 'referrals' ? registries.map(referralTo) : undefined,
      pageToken: pageTokenFor(paged, end, total),
    };
    return { response, unanswered };
  }

  async explore(request: ArdExploreRequest, caller: Caller): Promise<ArdExploreResponse> {
    const { facets } = await this.routing.search(
      { ...toSearch(request.query ?? {}), facets: request.resultType.facets, offset: 0, limit: 0 },
      caller,
    );
    return { resultType: 'facets', facets };
  }

  async list(query: ArdListQuery, caller: Caller): Promise<ArdListResponse> {
    const { filter, listing } = parseListFilter(query.filter ?? '');
    const paged = [query.filter ?? '', query.orderBy ?? ''];
    const offset = offsetOf(paged, query.pageToken);
    const { hits, total } = await this.routing.search(
      {
        filter,
        listing: { ...listing, orderBy: parseOrderBy(query.orderBy ?? ''), allVersions: true },
        per: 'entry',
        offset,
        limit: query.pageSize,
      },
      caller,
    );
    const pageToken = pageTokenFor(paged, offset + hits.length, total);
    return { items: hits.flatMap(entryOf), total, pageToken };
  }

  async entry(identifier: string, caller: Caller): Promise<ArdEntry> {
    if (!isArdIdentifier(identifierKey(identifier))) {
      throw invalidInput([{ path: '/identifier', message: 'Expected urn:air:<domain>:<name>' }]);
    }
    const { hits } = await this.routing.search(
      {
        filter: { identifier: [identifier] },
        listing: { currentOnly: true },
        per: 'entry',
        offset: 0,
        limit: 1,
      },
      caller,
    );
    const [entry] = hits.flatMap(entryOf);
    if (!entry) throw notFound('entry');
    return entry;
  }

  private async searchHere(
    query: ArdQuery,
    offset: number,
    limit: number,
    caller: Caller,
  ): Promise<Found & { hits: SearchHit[] }> {
    const { hits, total } = await this.routing.search(
      { ...toSearch(query), offset, limit },
      caller,
    );
    const source = new URL(ownUrls(this.mirror.settings.host.publicUrl).ard).href;
    const results = hits.flatMap((hit) =>
      entryOf(hit).map((entry) => ({ ...entry, score: Math.round(hit.score * 100), source })),
    );
    return { results, end: offset + hits.length, total, hits };
  }

  private async searchEverywhere(
    query: ArdQuery,
    offset: number,
    limit: number,
    caller: Caller,
  ): Promise<Found> {
    // Ours first: a query that is refused here is not sent on.
    const own = await this.searchHere(query, 0, MAX_PAGE_SIZE, caller);
    const others = await askRegistries(this.mirror.settings.registries, query, (url, body) =>
      postJson(this.outbound.clientFor({ namedBy: 'operator', url }), url, body),
    );
    for (const { registry, error } of others.unanswered) {
      this.logger.warn({ registry, reason: String(error) }, 'A registry did not answer');
    }
    // Results of other registries in our namespace are dropped, whether or not a service has that name.
    const localNameOf = localNameParser(this.mirror.settings.host.domain);
    const foreign = others.results.filter(({ identifier }) => !localNameOf(identifier));
    const hosted = own.hits.filter(({ serviceId }) => this.mirror.hosted(serviceId));
    const merged = mergeResults(own.results, capImitations(hosted, foreign, query.text ?? ''));
    const unanswered = others.unanswered.map(({ registry }) => registry);
    const total = merged.length + own.total - own.end;
    const results = merged.slice(offset, offset + limit);
    const end = offset + results.length;
    if (results.length === limit || end >= total) return { results, end, total, unanswered };

    // The rest of ours follows what was merged.
    const start = own.end + end - merged.length;
    const rest = await this.searchHere(query, start, limit - results.length, caller);
    const shown = new Set(merged.map(({ identifier }) => identifier));
    results.push(...rest.results.filter(({ identifier }) => !shown.has(identifier)));
    return { results, end: end + rest.end - start, total, unanswered };
  }
}

function toSearch(query: ArdQuery): Omit<SearchRequest, 'offset' | 'limit'> {
  const filter = Object.entries(query.filter ?? {}).map(([path, values]) => [
    path,
    [values].flat(),
  ]);
  return {
    text: query.text?.trim() || undefined,
    filter: Object.fromEntries(filter) as Record<string, string[]>,
    context: query['@context'],
    per: 'entry',
  };
}

function entryOf(hit: SearchHit): ArdEntry[] {
  const entry = conformingEntry(hit.entry);
  return entry ? [entry] : [];
}
