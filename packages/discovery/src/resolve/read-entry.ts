import {
  checkDigest,
  matchesDigest,
  readInline,
  serviceFromEntry,
  servicesFromCard,
} from '@waypost/cards';
import type { CardReading, CatalogEntry, CatalogReading } from '@waypost/cards';
import { isMcpEndpointUrl, isSseUrl } from '@waypost/connectors';
import type { Listing, Service, TraceStep } from '@waypost/model';
import type { FailedRead, ReadResult } from '../documents/crawl';
import type { FetchRequest } from '../documents/fetch-request';
import { PERMANENT_CODES } from './evidence-collector';
import type { EvidenceCollector } from './evidence-collector';
import { refusesGet, seemsMcpEndpoint } from './search-source';
import { isSigned, trustOf } from './trust';

const BROKEN_CODES = ['invalid-document', 'too-large', 'too-deep'];

/** A catalog, with the document that contains it. */
export interface Catalog {
  reading: CatalogReading;
  /** After redirects. */
  url: string;
  step: TraceStep;
}

/** A listing's `via` has only the entry's own address so far. */
export type EntryContent =
  | { listings: Listing[]; kind?: CardReading['kind'] }
  | { nested: Catalog };

/** Reads the document that an entry names or contains. Its type is only a hint: the document's shape decides. */
export async function readEntry(
  collector: EvidenceCollector,
  entry: CatalogEntry,
  parent: Catalog,
): Promise<EntryContent> {
  const { crawl } = collector;
  const list = (services: Service[], signed: boolean, via: string[], partial = false): Listing[] =>
    services.map((service) => {
      const own = signed && service.identifier === entry.identifier;
      return { service, trust: trustOf(service.identifier, parent.url, own), via, partial };
    });
  const unread = (via: string[]): EntryContent => {
    // The identifier also protects what was known under another address or version.
    collector.unreadUrls.add(entry.identifier);
    const stub = entry.target === 'catalog' ? [] : [serviceFromEntry(entry)];
    return { listings: list(stub, false, [entry.identifier, ...via], true) };
  };
  const contentOf = async ({ reading, bytes, url, step, via }: Target): Promise<EntryContent> => {
    const signed = await isSigned(collector, { entry, reading, bytes, url }, step);
    if (reading.kind === 'catalog') return { nested: { reading, url, step } };
    const services = servicesFromCard(entry, reading);
    return { listings: list(services, signed, [entry.identifier, ...via]), kind: reading.kind };
  };

  if (entry.url && crawl.fetcher.policy.blocked(new URL(entry.url))) {
    await crawl.use({ url: entry.url, purpose: 'card' });
    return { listings: [] };
  }
  if (entry.target === 'other') {
    const signed = await isSigned(collector, { entry }, parent.step);
    return { listings: list([serviceFromEntry(entry)], signed, [entry.identifier]) };
  }

  if (entry.target === 'document') {
    const found = await readDocumentOf(collector, entry, parent);
    if (found === 'unread') return unread(entry.url ? [entry.url] : []);
    if (!found) return readEntry(collector, { ...entry, target: 'other' }, parent);
    return contentOf(found);
  }

  const source =
    entry.data === undefined
      ? await fetchTarget(collector, entry)
      : inline(collector, entry, parent);
  if (!source) return unread(entry.url ? [entry.url] : []);
  if ('endpoint' in source) {
    return { listings: list([serverAt(entry, source.endpoint)], false, [entry.identifier]) };
  }
  return contentOf(source);
}

interface Target {
  reading: CatalogReading | CardReading;
  bytes?: Uint8Array;
  url: string;
  step: TraceStep;
  via: string[];
}

function inline(
  { crawl }: EvidenceCollector,
  entry: CatalogEntry,
  { url, step }: Catalog,
): Target | undefined {
  const reading = readInline(entry, { url });
  crawl.log.report(reading.problems, step);
  return reading.kind === null ? undefined : { reading, url, step, via: [] };
}

/**
 * The skill or the API's description behind an entry. Nothing when the entry leads to something else,
 * such as a README, or to nothing, as many do: its own text is then the whole of it.
 */
async function readDocumentOf(
  collector: EvidenceCollector,
  entry: CatalogEntry,
  parent: Catalog,
): Promise<Target | 'unread' | undefined> {
  const { crawl } = collector;
  const { url, digest, data, protocol } = entry;
  if (data !== undefined) {
    const reading = readInline(entry, { url: parent.url });
    if (reading.kind === null || reading.kind !== protocol) return undefined;
    crawl.log.report(reading.problems, parent.step);
    return { reading, url: parent.url, step: parent.step, via: [] };
  }
  if (!url) return undefined;
  const read = await readTarget(collector, { url, digest, purpose: 'card', listed: true }, false);
  if (!read.ok) {
    const { code } = read.failure;
    if (code === 'bot-challenge' || (!read.found && !PERMANENT_CODES.includes(code))) {
      collector.unread(read, 'warning');
      return 'unread';
    }
    if (!read.found || BROKEN_CODES.includes(code)) crawl.report(read, 'warning');
    return undefined;
  }
  const { reading, body: bytes, response, step } = read;
  const isIndex = protocol === 'skill' && 'ofSkills' in reading;
  if (reading.kind !== protocol && !isIndex) return undefined;
  const { problems } = checkDigest(entry, bytes);
  if (problems.some(({ severity }) => severity === 'error')) {
    crawl.log.report(problems, step);
    return 'unread';
  }
  crawl.report(read);
  return { reading, bytes, url: response.finalUrl, step, via: [url] };
}

async function fetchTarget(
  collector: EvidenceCollector,
  entry: CatalogEntry,
): Promise<Target | { endpoint: string } | undefined> {
  const { url, digest, target } = entry;
  if (!url) return undefined;
  const isMcp = entry.protocol === 'mcp';
  if (isMcp && !collector.live && isSseUrl(new URL(url))) return { endpoint: url };
  const request: FetchRequest = {
    url,
    digest,
    purpose: target === 'catalog' ? 'catalog' : 'card',
    listed: true,
  };
  const read = await readTarget(collector, request, isMcp && collector.live);
  if (!read.ok) {
    if (isMcp && isUnlistableServer(read, collector.live)) return { endpoint: url };
    collector.unread(read);
    return undefined;
  }
  collector.crawl.report(read);
  const bytes = read.request.purpose === 'live' ? undefined : read.body;
  return { reading: read.reading, bytes, url: read.response.finalUrl, step: read.step, via: [url] };
}

/** Many entries for an MCP server give its endpoint where its card's address belongs. */
async function readTarget(
  { crawl }: EvidenceCollector,
  request: FetchRequest,
  mayBeLive: boolean,
): Promise<ReadResult> {
  const ask = async (asked: FetchRequest): Promise<ReadResult> => {
    const read = await crawl.read(asked);
    const { digest } = asked;
    const pinned =
      read.ok &&
      digest !== undefined &&
      (digest === read.response.digest || matchesDigest(digest, read.body));
    await crawl.use(asked, { pinned });
    return read;
  };
  const live: FetchRequest = { url: request.url, purpose: 'live', listed: true };
  if (mayBeLive && isSseUrl(new URL(request.url))) return ask(live);
  const card = await ask(request);
  const server = mayBeLive && seemsMcpEndpoint(card) ? await ask(live) : undefined;
  return server && (server.ok || server.failure.status === 401) ? server : card;
}

/** An MCP endpoint that could not be listed: it wants credentials, or Waypost may not ask. */
function isUnlistableServer(read: FailedRead, live: boolean): boolean {
  const { request, failure } = read;
  const named = request.purpose === 'live' || isMcpEndpointUrl(new URL(request.url));
  return named && (live ? failure.status === 401 : refusesGet(failure));
}

/** The entry's own text is then all that there is to know, besides how to authenticate. */
function serverAt(entry: CatalogEntry, endpoint: string): Service {
  const transport = isSseUrl(new URL(endpoint)) ? 'sse' : 'streamable-http';
  const service = serviceFromEntry({ ...entry, url: undefined });
  return {
    ...service,
    interfaces: service.interfaces.map((iface) => ({ ...iface, endpoint, transport })),
  };
}
