import { fitting, trustRank } from '@waypost/model';
import type { SearchHit, SearchRequest, SearchResult } from '@waypost/model';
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

function listed(view: View, select: Select, { filter = {} }: SearchRequest): Found[] {
  const found: Found[] = [];
  for (const service of view.services) {
    const entries = select(service);
    if (entries.length > 0) found.push({ service, entries, score: 1 });
  }
  // Two services can have an entry of one identifier, when one lists it as a sibling.
  if (filter.identifier?.length !== 1) return found;
  return found.sort(
    ({ service: { record: a } }, { service: { record: b } }) =>
      Number(b.hosted) - Number(a.hosted) || trustRank(b.trust) - trustRank(a.trust),
  );
}

function placesOf(services: Found[], per: SearchRequest['per']): Place[] {
  const places: Place[] = [];
  for (const found of services) {
    for (const { record, entry } of found.entries) {
      places.push({ record, entry, found });
      if (per === 'service') break;
    }
  }
  return places;
}

/** The named services come after the relevant ones. One that was not found is only its id. */
function withNamed(places: Place[], named: string[]): (Place | string)[] {
  const pending = new Map<string, Place | string>(named.map((id) => [id, id]));
  const relevant: Place[] = [];
  const near: Place[] = [];
  for (const place of places) {
    const { id } = place.record;
    if (place.found.score >= RELEVANCE_CUTOFF) {
      relevant.push(place);
      pending.delete(id);
    } else if (pending.has(id)) pending.set(id, place);
    else near.push(place);
  }
  return [...relevant, ...pending.values(), ...near];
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
): SearchResult {
  const { offset, limit, named, facets } = request;
  const select = selection(request, view);
  const services = ranker
    ? ranked(ranker, select, request.includeNear ?? false)
    : listed(view, select, request);
  const places = placesOf(services, request.per);
  const ordered = ranker ? places : inListOrder(places, request.listing ?? {});
  const all = named?.length ? withNamed(ordered, named) : ordered;
  return {
    hits: fitting(all.slice(offset, offset + limit), hitMaker(ranker, request)),
    total: all.length,
    facets: facets ? countFacets(placesOf(services, 'entry'), request) : {},
  };
}
