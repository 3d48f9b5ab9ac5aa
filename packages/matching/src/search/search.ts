import { fitting, identifierKey, trustRank } from '@waypost/model';
import type { SearchHit, SearchRequest, SearchResult } from '@waypost/model';
import type { IdentifierDirectory } from '../indexing/identifier-directory';
import type { IndexedService } from '../indexing/text-index';
import { inIdentifierOrder } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf } from '../ranking/choices';
import type { Ranker } from '../ranking/ranker';
import { RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { oncePer } from '../once';
import type { Listed } from './entry-paths';
import { countFacets } from './facets';
import { inListOrder } from './listing';
import { ranked } from './ranked';
import type { Found } from './ranked';
import { selection } from './selection';
import type { Select } from './selection';

interface Place extends Listed {
  found: Found;
}

/** Over all services, whoever may see them. */
interface Lookups {
  byId: ReadonlyMap<string, IndexedService>;
  byIdentifier: IdentifierDirectory;
}

/** Two services can have an entry of one identifier, when one lists it as a sibling. */
function mostTrustedFirst(a: IndexedService, b: IndexedService): number {
  return (
    Number(b.record.hosted) - Number(a.record.hosted) ||
    trustRank(b.record.trust) - trustRank(a.record.trust) ||
    inIdentifierOrder(a, b)
  );
}

function listed(
  view: View,
  select: Select,
  { filter, where }: SearchRequest,
  { byIdentifier }: Lookups,
): Found[] {
  const identifier = filter?.identifier?.length === 1 ? filter.identifier[0] : where?.identifier;
  const services =
    identifier === undefined
      ? view.services
      : [...byIdentifier.of(identifierKey(identifier))]
          .filter(({ whole }) => view.includes[whole])
          .sort(mostTrustedFirst);
  const found: Found[] = [];
  for (const service of services) {
    const entries = select(service);
    if (entries.length > 0) found.push({ service, entries, score: 1 });
  }
  return found;
}

function* placesOf(
  services: (Found | string)[],
  per: SearchRequest['per'],
): Generator<Place | string> {
  for (const found of services) {
    if (typeof found === 'string') yield found;
    else
      for (const entry of per === 'entry' ? found.entries : found.entries.slice(0, 1))
        yield { record: found.service.record, entry, found };
  }
}

function allPlaces(services: Found[], per: SearchRequest['per']): Place[] {
  return [...placesOf(services, per)].filter((place) => typeof place !== 'string');
}

function* pageOf<T>(items: Iterable<T>, { offset, limit }: SearchRequest): Generator<T> {
  let at = 0;
  for (const item of items) {
    if (at >= offset + limit) return;
    if (at++ >= offset) yield item;
  }
}

/** The named services come after the relevant ones. One that was not found is only its id. */
function withNamed(services: Found[], named: string[], { byId }: Lookups): (Found | string)[] {
  const pending = new Map<IndexedService | string, Found | string>(
    named.map((id) => [byId.get(id) ?? id, id]),
  );
  const relevant: (Found | string)[] = [];
  const near: Found[] = [];
  for (const found of services) {
    const { service } = found;
    if (found.score >= RELEVANCE_CUTOFF) {
      relevant.push(found);
      pending.delete(service);
    } else if (pending.has(service)) pending.set(service, found);
    else near.push(found);
  }
  return relevant.concat([...pending.values()], near);
}

function hitMaker(
  ranker: Ranker | undefined,
  { omit }: SearchRequest,
): (place: Place | string) => SearchHit {
  const detailsOf = oncePer(({ service }: Found): Pick<SearchHit, 'capability' | 'why'> => {
    if (!ranker || omit === 'details') return { why: [] };
    const match = ranker.match(service);
    const [choice] = choicesOf(match);
    return { capability: choice?.capability?.name, why: whyOf(ranker.need, match, choice) };
  });
  return (place) => {
    if (typeof place === 'string')
      return { serviceId: place, identifier: '', score: 0, relevant: false, why: [] };
    const { record, entry, found } = place;
    return {
      serviceId: record.id,
      identifier: record.identifier,
      entry: omit ? undefined : entry.json,
      score: rounded(found.score),
      relevant: found.score >= RELEVANCE_CUTOFF,
      ...detailsOf(found),
    };
  };
}

/** Without a ranker there is no text, and everything that passes the filter is listed. */
export function search(
  ranker: Ranker | undefined,
  view: View,
  request: SearchRequest,
  lookups: Lookups,
): SearchResult {
  const { per, named, facets, listing = {} } = request;
  const select = selection(request, view);
  const services = ranker
    ? ranked(ranker, select, request.includeNear ?? false)
    : listed(view, select, request, lookups);
  const all = named?.length ? withNamed(services, named, lookups) : services;
  const places =
    !ranker && listing.orderBy
      ? inListOrder(allPlaces(services, per), listing)
      : placesOf(all, per);
  const count =
    per === 'service' ? all.length : services.reduce((sum, { entries }) => sum + entries.length, 0);
  return {
    hits: fitting(pageOf(places, request), hitMaker(ranker, request)),
    total: count,
    facets: facets ? countFacets(allPlaces(services, 'entry'), request) : {},
  };
}
