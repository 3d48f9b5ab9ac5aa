import { matchesDigest, readInline, serviceFromEntry, servicesFromCard } from '@waypost/cards';
import type { CardReading, CatalogEntry, CatalogReading } from '@waypost/cards';
import type { Listing, Service, TraceStep } from '@waypost/model';
import type { Read, Unread } from '../documents/crawl';
import type { Want } from '../documents/want';
import type { Gathering } from './gathering';
import { isSigned, trustOf } from './trust';
import { isStream, namesEndpoint, refusesGet, seemsLive } from './ways-in';

/** A catalog, with the document that holds it. */
export interface Catalog {
  reading: CatalogReading;
  /** After redirects. */
  url: string;
  step: TraceStep;
}

/** A listing's `via` holds only the entry's own address so far. */
export type Behind = { listings: Listing[]; kind?: CardReading['kind'] } | { nested: Catalog };

/** What lies behind an entry. Its type is only a hint: the document's shape decides. */
export async function readEntry(
  gathering: Gathering,
  entry: CatalogEntry,
  holder: Catalog,
): Promise<Behind> {
  const { crawl } = gathering;
  const list = (services: Service[], signed: boolean, via: string[], partial = false): Listing[] =>
    services.map((service) => {
      const own = signed && service.identifier === entry.identifier;
      return { service, trust: trustOf(service.identifier, holder.url, own), via, partial };
    });
  const unread = (via: string[]): Behind => {
    // The identifier also protects what was known under another address or version.
    gathering.unreadUrls.add(entry.identifier);
    const stub = entry.target === 'catalog' ? [] : [serviceFromEntry(entry)];
    return { listings: list(stub, false, [entry.identifier, ...via], true) };
  };

  if (entry.url && crawl.documents.gate.blocked(new URL(entry.url))) {
    await crawl.use({ url: entry.url, purpose: 'card' });
    return { listings: [] };
  }
  if (entry.target === 'other') {
    const signed = await isSigned(gathering, { entry }, holder.step);
    return { listings: list([serviceFromEntry(entry)], signed, [entry.identifier]) };
  }

  const source =
    entry.data === undefined
      ? await fetchTarget(gathering, entry)
      : inline(gathering, entry, holder);
  if (!source) return unread(entry.url ? [entry.url] : []);
  if ('endpoint' in source) {
    return { listings: list([serverAt(entry, source.endpoint)], false, [entry.identifier]) };
  }
  const { reading, bytes, url, step, via } = source;
  const signed = await isSigned(gathering, { entry, reading, bytes, url }, step);
  if (reading.kind === 'catalog') return { nested: { reading, url, step } };
  const services = servicesFromCard(entry, reading);
  return { listings: list(services, signed, [entry.identifier, ...via]), kind: reading.kind };
}

interface Target {
  reading: CatalogReading | CardReading;
  bytes?: Uint8Array;
  url: string;
  step: TraceStep;
  via: string[];
}

function inline(
  { crawl }: Gathering,
  entry: CatalogEntry,
  { url, step }: Catalog,
): Target | undefined {
  const reading = readInline(entry, { url });
  crawl.log.report(reading.problems, step);
  return reading.kind === null ? undefined : { reading, url, step, via: [] };
}

async function fetchTarget(
  gathering: Gathering,
  entry: CatalogEntry,
): Promise<Target | { endpoint: string } | undefined> {
  const { url, digest, target } = entry;
  if (!url) return undefined;
  const isMcp = entry.protocol === 'mcp';
  if (isMcp && !gathering.live && isStream(new URL(url))) return { endpoint: url };
  const want: Want = {
    url,
    digest,
    purpose: target === 'catalog' ? 'catalog' : 'card',
    listed: true,
  };
  const read = await readTarget(gathering, want, isMcp && gathering.live);
  if (!read.ok) {
    if (isMcp && isClosedServer(read, gathering.live)) return { endpoint: url };
    gathering.unread(read);
    return undefined;
  }
  gathering.crawl.report(read);
  const bytes = read.want.purpose === 'live' ? undefined : read.body;
  return { reading: read.reading, bytes, url: read.held.finalUrl, step: read.step, via: [url] };
}

/** Many entries for an MCP server give its endpoint where its card's address belongs. */
async function readTarget({ crawl }: Gathering, want: Want, mayBeLive: boolean): Promise<Read> {
  const ask = async (asked: Want): Promise<Read> => {
    const read = await crawl.read(asked);
    const { digest } = asked;
    const pinned =
      read.ok &&
      digest !== undefined &&
      (digest === read.held.digest || matchesDigest(digest, read.body));
    await crawl.use(asked, { pinned });
    return read;
  };
  const live: Want = { url: want.url, purpose: 'live', listed: true };
  if (mayBeLive && isStream(new URL(want.url))) return ask(live);
  const card = await ask(want);
  const server = mayBeLive && seemsLive(card) ? await ask(live) : undefined;
  return server && (server.ok || server.miss.status === 401) ? server : card;
}

/** An MCP endpoint that could not be listed: it wants credentials, or Waypost may not ask. */
function isClosedServer(read: Unread, live: boolean): boolean {
  const { want, miss } = read;
  const named = want.purpose === 'live' || namesEndpoint(new URL(want.url));
  return named && (live ? miss.status === 401 : refusesGet(miss));
}

/** The entry's own text is then all that there is to know, besides how to authenticate. */
function serverAt(entry: CatalogEntry, endpoint: string): Service {
  const transport = isStream(new URL(endpoint)) ? 'sse' : 'streamable-http';
  const service = serviceFromEntry({ ...entry, url: undefined });
  return {
    ...service,
    interfaces: service.interfaces.map((iface) => ({ ...iface, endpoint, transport })),
  };
}
