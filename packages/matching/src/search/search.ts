import { takeWithinBytes, identifierKey, trustRank } from '@waypost/model';
import type { SearchHit, SearchRequest, SearchResult } from '@waypost/model';
import type { IdentifierIndex } from '../indexing/identifier-index';
import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import { inIdentifierOrder } from '../indexing/view';
import type { View } from '../indexing/view';
import { memoizeWeak } from '../memoize';
import { choicesOf } from '../ranking/choices';
import type { Ranker } from '../ranking/ranker';
import { RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import type { Listed } from './entry-paths';
import { countFacets } from './facets';
import { inListOrder } from './listing';
import type { Matches } from './matches';
import { ranked } from './ranked';
import { selectionOf } from './selection';
import type { Selection } from './selection';

interface Place extends Listed {
  service: IndexedService;
  score: number;
}

/** Over all services, whoever may see them. */
interface Lookups {
  text: TextIndex;
  byId: ReadonlyMap<string, IndexedService>;
  byIdentifier: IdentifierIndex;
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
  selection: Selection,
  { filter, where }: SearchRequest,
  { byIdentifier }: Lookups,
): Matches {
  const identifier = filter?.identifier?.length === 1 ? filter.identifier[0] : where?.identifier;
  const all =
    identifier === undefined
      ? view.serviceDocs
      : [...byIdentifier.of(identifierKey(identifier))]
          .filter(({ whole }) => view.includes[whole])
          .sort(mostTrustedFirst)
          .map(({ whole }) => whole);
  const serviceDocs = new Int32Array(all.filter((whole) => selection.count(whole) > 0));
  return { serviceDocs, scores: new Float64Array(serviceDocs.length).fill(1) };
}

/** The named services come after the relevant ones. One that was not found is `-1 - n` for the nth of `named`. */
function withNamed(matches: Matches, named: string[], { byId, text }: Lookups): Matches {
  const { serviceDocs, scores } = matches;
  // By document, one more than its place among the matches.
  const places = new Int32Array(text.services.length);
  let relevant = 0;
  for (let at = 0; at < serviceDocs.length; at++) {
    places[serviceDocs[at]!] = at + 1;
    if (scores[at]! >= RELEVANCE_CUTOFF) relevant++;
  }
  const most = serviceDocs.length + named.length;
  const all = { serviceDocs: new Int32Array(most), scores: new Float64Array(most) };
  all.serviceDocs.set(serviceDocs.subarray(0, relevant));
  all.scores.set(scores.subarray(0, relevant));
  let count = relevant;
  const move = (at: number): void => {
    places[serviceDocs[at]!] = 0;
    all.serviceDocs[count] = serviceDocs[at]!;
    all.scores[count++] = scores[at]!;
  };
  for (const [nth, id] of named.entries()) {
    const service = byId.get(id);
    const at = service ? places[service.whole]! - 1 : -1;
    if (at === -1) all.serviceDocs[count++] = -1 - nth;
    else if (at >= relevant) move(at);
  }
  for (let at = relevant; at < serviceDocs.length; at++) if (places[serviceDocs[at]!]) move(at);
  return { serviceDocs: all.serviceDocs.subarray(0, count), scores: all.scores.subarray(0, count) };
}

function entryCount({ serviceDocs }: Matches, selection: Selection): number {
  let count = 0;
  for (let at = 0; at < serviceDocs.length; at++) count += selection.count(serviceDocs[at]!);
  return count;
}

function hitMaker(
  ranker: Ranker | undefined,
  { omit }: SearchRequest,
): (place: Place | string) => SearchHit {
  const detailsOf = memoizeWeak(
    (service: IndexedService): Pick<SearchHit, 'capability' | 'why'> => {
      if (!ranker || omit === 'details') return { why: [] };
      const match = ranker.match(service);
      const [choice] = choicesOf(match);
      return { capability: choice?.capability?.name, why: whyOf(ranker.need, match, choice) };
    },
  );
  return (place) => {
    if (typeof place === 'string')
      return { serviceId: place, identifier: '', score: 0, relevant: false, why: [] };
    const { record, entry, service, score } = place;
    return {
      serviceId: record.id,
      identifier: record.identifier,
      entry: omit ? undefined : entry.json,
      score: rounded(score),
      relevant: score >= RELEVANCE_CUTOFF,
      ...detailsOf(service),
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
  const { per, offset, limit, facets, bestIds, listing = {} } = request;
  const named = [...new Set(request.named)];
  const selection = selectionOf(request, view, lookups.text);
  const found = ranker
    ? ranked(ranker, view, selection, request.includeNear ?? false)
    : listed(view, selection, request, lookups);
  const all = named.length > 0 ? withNamed(found, named, lookups) : found;

  /** Those before `skipped` are only counted. A named service that was not found is only its id. */
  function* placesOf(
    { serviceDocs, scores }: Matches,
    unit: SearchRequest['per'],
    skipped = 0,
    most = Infinity,
  ): Generator<Place | string> {
    for (let at = 0, next = 0; at < serviceDocs.length && next < skipped + most; at++) {
      const whole = serviceDocs[at]!;
      const first = next;
      next += whole < 0 || unit === 'service' ? 1 : selection.count(whole);
      if (next <= skipped) continue;
      if (whole < 0) {
        yield named[-1 - whole]!;
        continue;
      }
      const service = lookups.text.services[whole]!;
      const [from, to] = [Math.max(first, skipped), Math.min(next, skipped + most)];
      for (const entry of selection.entries(whole).slice(from - first, to - first))
        yield { record: service.record, entry, service, score: scores[at]! };
    }
  }
  const allPlaces = (unit: SearchRequest['per']): Place[] =>
    [...placesOf(found, unit)].filter((place) => typeof place !== 'string');

  const page =
    !ranker && listing.orderBy?.length
      ? inListOrder(allPlaces(per), listing).slice(offset, offset + limit)
      : placesOf(all, per, offset, limit);
  return {
    hits: takeWithinBytes(page, hitMaker(ranker, request)),
    total: per === 'service' ? all.serviceDocs.length : entryCount(found, selection),
    bestIds: bestIds
      ? Array.from(all.serviceDocs.subarray(0, bestIds), (whole) =>
          whole < 0 ? named[-1 - whole]! : lookups.text.services[whole]!.record.id,
        )
      : undefined,
    facets: facets ? countFacets(allPlaces('entry'), request) : {},
  };
}
