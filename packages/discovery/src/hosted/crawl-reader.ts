import type { DocumentReader, LiveReading } from '@waypost/connectors';
import type { HostedProtocol, HostLimiter, Service } from '@waypost/model';
import type { GuardedClient, OutboundClients } from '@waypost/outbound';
import { Crawl } from '../documents/crawl';
import type { ParsedDocument } from '../documents/crawl';
import type { TraceLog } from '../documents/trace-log';
import { Search } from '../resolve/search';

export interface HostedOptions {
  outbound: OutboundClients;
  /** Where Waypost publishes its services. */
  host?: { publicUrl: string };
  signal?: AbortSignal;
  /** For a reading that a caller asks for, of an address that may be anybody's. */
  limiter?: HostLimiter;
  /** With this, an abort only ends the requests, and what was read by then is reported. */
  finishOnAbort?: boolean;
  /** Whether Waypost reaches an interface on its declared origin, and not where its card says. */
  isPublishedElsewhere?: (protocol: HostedProtocol) => boolean;
}

/** Gives a connector its documents through a crawl that has no cache and ignores robots.txt. */
export function crawlReader(
  { outbound, signal, log, limiter, finishOnAbort }: HostedOptions & { log: TraceLog },
  client: GuardedClient,
): DocumentReader {
  const { version, settings } = outbound;
  const crawl = new Crawl({
    client,
    limits: settings.limits,
    version,
    signal,
    log,
    limiter,
    finishOnAbort,
  });
  return {
    async firstCard(site, locations, advice) {
      const search = new Search(crawl, site);
      for (const location of locations) {
        await search.try(
          location.url,
          'card',
          ({ reading }) => reading.kind !== 'catalog' && location.accepts(reading),
        );
        const [card] = search.roots;
        if (card) return serviceOf(crawl, card);
      }
      return search.cause(advice);
    },
    async allCards(site, urls) {
      const search = new Search(crawl, site);
      for (const url of urls) await search.try(url, 'card');
      return search.roots.flatMap(({ reading }) => (reading.kind === 'catalog' ? [] : reading));
    },
    async mcpLists(url) {
      const read = await crawl.read({ url, purpose: 'live' });
      return read.ok ? serviceOf(crawl, read) : { url, failure: read.failure };
    },
    getJson: crawl.getJson,
    report: (problem, url) => log.report([problem], { url }),
  };
}

function serviceOf(crawl: Crawl, read: ParsedDocument): LiveReading {
  crawl.report(read);
  return { service: ('services' in read.reading && read.reading.services[0]) as Service };
}
