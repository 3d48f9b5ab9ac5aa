import { Inject, Injectable } from '@nestjs/common';
import { Outbound } from '@waypost/discovery';
import { identifierKey, maySee, RESERVED_NAME } from '@waypost/model';
import type { Caller, SearchHit, SearchRequest } from '@waypost/model';
import { Backends } from '../core/backends';
import { Directory } from '../core/directory';
import { hostedName } from '../finder/hosted-name';
import { invalidInput, notFound } from '../http/refusal';
import { ownUrls } from '../own/own-urls';
import { Routing } from '../routing/routing';
import { conformingEntry, isArdIdentifier } from './entry';
import { askRegistries, mergeResults, postJson, referralTo } from './federation';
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
  total: number;
  unanswered?: string[];
}

/** ARD's four operations, over the matcher. */
@Injectable()
export class ArdRegistry {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(Backends) private readonly backends: Backends,
  ) {}

  async search(request: ArdSearchRequest, caller: Caller): Promise<Searched> {
    const { query, pageSize } = request;
    const { registries } = this.directory.settings;
    // A signed-in caller's words may be confidential, so they leave only on request.
    const federation = request.federation ?? (caller.role === 'anonymous' ? 'auto' : 'none');
    const federated = federation === 'auto' && registries.length > 0;
    const paged = [query, federated];
    const offset = offsetOf(paged, request.pageToken);
    const {
      results,
      total,
      unanswered = [],
    } = await (federated
      ? this.searchEverywhere(query, offset, pageSize, caller)
      : this.searchHere(query, offset, pageSize, caller));
    const response = {
      results,
      referrals: federation === 'referrals' ? registries.map(referralTo) : undefined,
      pageToken: pageTokenFor(paged, offset + pageSize, total),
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
    const pageToken = pageTokenFor(paged, offset + query.pageSize, total);
    return { items: hits.flatMap(entryOf), total, pageToken };
  }

  async entry(identifier: string, caller: Caller): Promise<ArdEntry> {
    if (!isArdIdentifier(identifierKey(identifier))) {
      throw invalidInput([{ path: '/identifier', message: 'Expected urn:air:<domain>:<name>' }]);
    }
    const { hits } = await this.routing.search(
      { filter: { identifier: [identifier] }, per: 'entry', offset: 0, limit: 1 },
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
  ): Promise<Found> {
    const { hits, total } = await this.routing.search(
      { ...toSearch(query), offset, limit },
      caller,
    );
    const source = new URL(ownUrls(this.directory.settings.host.publicUrl).ard).href;
    const results = hits.flatMap((hit) =>
      entryOf(hit).map((entry) => ({ ...entry, score: Math.round(hit.score * 100), source })),
    );
    return { results, total };
  }

  private async searchEverywhere(
    query: ArdQuery,
    offset: number,
    limit: number,
    caller: Caller,
  ): Promise<Found> {
    // Ours first: a query that is refused here is not sent on.
    const own = await this.searchHere(query, 0, offset + limit + MAX_PAGE_SIZE, caller);
    const others = await askRegistries(this.directory.settings.registries, query, (url, body) =>
      postJson(this.outbound.clientFor({ namedBy: 'operator', url }), url, body),
    );
    for (const { registry, error } of others.unanswered) {
      this.backends.logger.warn({ registry, reason: String(error) }, 'A registry did not answer');
    }
    const foreign = others.results.filter(({ identifier }) => !this.isOurs(identifier, caller));
    const merged = mergeResults(own.results, foreign);
    return {
      results: merged.slice(offset, offset + limit),
      total: merged.length,
      unanswered: others.unanswered.map(({ registry }) => registry),
    };
  }

  /** No other registry speaks for a hosted service, or brings a quarantined one back. */
  private isOurs(identifier: string, caller: Caller): boolean {
    const name = hostedName(this.directory.settings.host.domain, identifier);
    if (name === undefined) return false;
    const hosted = this.directory.hosted(name);
    return name === RESERVED_NAME || (hosted !== undefined && maySee(caller, hosted.record));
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
