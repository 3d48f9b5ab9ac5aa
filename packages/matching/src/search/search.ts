import type { SearchHit, SearchRequest, SearchResult } from '@waypost/model';
import type { IndexedService } from '../indexing/text-index';
import { inIdentifierOrder } from '../indexing/view';
import type { View } from '../indexing/view';
import { choicesOf, serviceScore } from '../ranking/choices';
import type { Match, Ranker } from '../ranking/ranker';
import { NEAR_CUTOFF, RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { entryFilter, identifierOf } from './entry-paths';
import type { Listed } from './entry-paths';
import { countFacets } from './facets';
import { inListOrder, listFilter } from './listing';

/** ARD's pattern for an identifier. An entry that has another kind cannot be a result. */
const ARD_IDENTIFIER = /^urn:air:[a-z0-9.-]+(?::(?:[\w.~!$&'()*+,;=@/-]|%[0-9a-fA-F]{2})+){1,2}$/;
/** An estimate below this share of the bar does not turn out relevant. */
const HOPELESS = 0.6;
/** With a model everything is near something, so only the nearest are kept. */
const MAX_NEAR = 200;

interface Found extends Listed {
  match?: Match;
}

type Select = (service: IndexedService) => Listed[];

/** A service's entries that pass the filter, unless a later version of it passes too. */
function selection(request: SearchRequest, view: View): Select {
  const { filter = {}, listing = {}, per } = request;
  const passesFilter = entryFilter(filter, request.context);
  const passesListing = listFilter(listing);
  const passing: Select = ({ record }) => {
    const entries = record.entries.length === 0 && per === 'service' ? [undefined] : record.entries;
    return entries
      .map((entry) => ({ record, entry }))
      .filter((listed) => passesFilter(listed) && passesListing(listed))
      .filter((listed) => per === 'service' || ARD_IDENTIFIER.test(identifierOf(listed)));
  };
  if (listing.allVersions || Object.hasOwn(filter, 'version')) return passing;
  return (service) =>
    view.newer.get(service)?.some((later) => passing(later).length > 0) ? [] : passing(service);
}

/** For each service that is found, its entries; the best service first. */
function ranked(ranker: Ranker, select: Select, includeNear: boolean): Found[][] {
  const found: { match: Match; score: number; entries: Listed[] }[] = [];
  let hopeless = 0;
  for (const { service, estimate } of ranker.shortlist()) {
    if (estimate < HOPELESS && (!includeNear || hopeless === MAX_NEAR)) break;
    const entries = select(service);
    if (entries.length === 0) continue;
    if (estimate < HOPELESS) hopeless++;
    const match = ranker.match(service);
    const score = serviceScore(match);
    if (score >= (includeNear ? NEAR_CUTOFF : RELEVANCE_CUTOFF))
      found.push({ match, score, entries });
  }
  return found
    .sort((a, b) => b.score - a.score || inIdentifierOrder(a.match.service, b.match.service))
    .map(({ match, entries }) => entries.map((listed) => ({ ...listed, match })));
}

function hitOf({ record, entry, match }: Found, ranker: Ranker | undefined): SearchHit {
  const hit = { serviceId: record.id, identifier: record.identifier, entry };
  if (!match || !ranker) return { ...hit, score: 1, relevant: true, why: [] };
  const score = serviceScore(match);
  const [choice] = choicesOf(match);
  return {
    ...hit,
    capability: choice?.capability?.name,
    score: rounded(score),
    relevant: score >= RELEVANCE_CUTOFF,
    why: whyOf(ranker.need, match, choice),
  };
}

/** Without a ranker there is no text, and everything that passes the filter is listed. */
export function search(
  ranker: Ranker | undefined,
  view: View,
  request: SearchRequest,
): SearchResult {
  const select = selection(request, view);
  const services: Found[][] = ranker
    ? ranked(ranker, select, request.includeNear ?? false)
    : view.services.map(select);
  const entries = services.flat();
  const found = request.per === 'entry' ? entries : services.flatMap((own) => own.slice(0, 1));
  const ordered = ranker ? found : inListOrder(found, request.listing ?? {});
  return {
    hits: ordered
      .slice(request.offset, request.offset + request.limit)
      .map((one) => hitOf(one, ranker)),
    total: ordered.length,
    facets: countFacets(entries, request),
  };
}
