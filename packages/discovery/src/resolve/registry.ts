import type { CardReading } from '@waypost/cards';
import { MINUTE_MS } from '@waypost/model';
import type { Listing } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import type { ParsedDocument } from '../documents/crawl';
import type { FetchRequest } from '../documents/fetch-request';
import type { EvidenceCollector } from './evidence-collector';
import { trustOf } from './trust';

export type RegistryPage = ParsedDocument & { reading: Required<CardReading> };

/** The largest page that the official registry gives. */
const PAGE_SIZE = '100';
/** A change may appear in the list a little later than its timestamp. */
const OVERLAP_MS = MINUTE_MS;

export function isRegistryPage(read: ParsedDocument): read is RegistryPage {
  return read.reading.kind !== 'catalog' && read.reading.page !== undefined;
}

/** The first page of what changed since a time. Deleted servers are among it. */
export function changesSince(list: string, since: string): FetchRequest {
  return { url: withQuery(list, 'updated_since', since), purpose: 'registry' };
}

/** Follows every cursor. `list` is the address of the whole list. */
export async function readRegistry(
  collector: EvidenceCollector,
  first: RegistryPage,
  list: string,
): Promise<Listing[]> {
  const { crawl } = collector;
  const listings: Listing[] = [];
  const cursors = new Set<string>();
  for (let current = first; ;) {
    const { services, page } = current.reading;
    for (const service of services) {
      const trust = trustOf(service.identifier, current.response.finalUrl, false);
      listings.push({ service, trust, via: [list], partial: false });
    }
    for (const gone of page.withdrawn) collector.withdrawn.push(gone);
    for (const identifier of page.unreadIdentifiers) collector.unreadIdentifiers.add(identifier);
    if (!page.nextCursor) return listings;

    const url = withQuery(first.request.url, 'cursor', page.nextCursor);
    const request: FetchRequest = { url, purpose: 'registry', listed: true };
    const next = cursors.has(page.nextCursor) ? undefined : await crawl.read(request);
    cursors.add(page.nextCursor);
    if (next) await crawl.use(request);
    if (!next?.ok || !isRegistryPage(next)) {
      const failure: FetchFailure = {
        code: 'endless-list',
        message: 'The cursor does not lead to a new page',
      };
      collector.unread(
        next?.ok === false ? next : { ok: false, request, failure, step: current.step },
      );
      collector.complete = false;
      return listings;
    }
    crawl.report(next);
    current = next;
  }
}

/**
 * The time to ask for changes from, on the registry's own clock: the newest change seen, but no
 * later than the start of this reading. Nothing for a list that cannot be asked that way.
 */
export function nextSince(
  first: RegistryPage,
  listings: Listing[],
  earlier?: string,
): string | undefined {
  if (!/\/servers\/?$/.test(new URL(first.request.url).pathname)) return undefined;
  const newest = listings.reduce(
    (time, { service }) => Math.max(time, Date.parse(service.updatedAt ?? '') || 0),
    Date.parse(earlier ?? '') || 0,
  );
  const began = (Date.parse(first.response.date ?? '') || 0) - OVERLAP_MS;
  return newest > 0 && began > 0 ? new Date(Math.min(newest, began)).toISOString() : undefined;
}

function withQuery(address: string, name: string, value: string): string {
  const url = new URL(address);
  if (!url.searchParams.has('limit')) url.searchParams.set('limit', PAGE_SIZE);
  url.searchParams.set(name, value);
  return url.href;
}
