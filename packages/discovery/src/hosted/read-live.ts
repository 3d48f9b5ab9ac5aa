import type { Service } from '@waypost/model';
import type { Crawl, Readable } from '../documents/crawl';
import type { FetchFailure } from '@waypost/outbound';
import { Search } from '../resolve/search';
import { A2A_CARD_PATHS, namesDocument, namesEndpointUnder } from '../resolve/ways-in';

export type LiveReading =
  | { service: Service; miss?: undefined }
  | { url: string; miss: FetchFailure };

/** An agent's card, from its own URL, its base URL or its endpoint. */
export async function readAgent(crawl: Crawl, address: string): Promise<LiveReading> {
  const url = new URL(address);
  const base = url.origin + url.pathname.replace(/\/$/, '');
  const isCard = ({ reading }: Readable): boolean => reading.kind === 'a2a';
  // The card at the root may be some other agent's.
  const isOwn = (read: Readable): boolean => isCard(read) && namesEndpointUnder(read, base);
  const places = namesDocument(url)
    ? [{ href: url.href, accepts: isCard }]
    : [
        ...A2A_CARD_PATHS.map((path) => ({ href: base + path, accepts: isCard })),
        ...(url.pathname === '/' ? [] : [{ href: url.href, accepts: isCard }]),
        ...A2A_CARD_PATHS.map((path) => ({ href: url.origin + path, accepts: isOwn })),
      ];

  const search = new Search(crawl, url);
  for (const { href, accepts } of places) {
    await search.try(href, 'card', accepts);
    const [card] = search.roots;
    if (card) return serviceOf(crawl, card);
  }
  return search.cause("Give the URL of the agent's A2A card, or declare its skills.");
}

export async function readServer(crawl: Crawl, url: string): Promise<LiveReading> {
  const read = await crawl.read({ url, purpose: 'live' });
  return read.ok ? serviceOf(crawl, read) : { url, miss: read.miss };
}

function serviceOf(crawl: Crawl, read: Readable): LiveReading {
  crawl.report(read);
  return { service: ('services' in read.reading && read.reading.services[0]) as Service };
}
