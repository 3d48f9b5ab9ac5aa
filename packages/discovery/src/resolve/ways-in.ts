import { bindingsOf, isWithinDomain, parseHttpUrl } from '@waypost/model';
import type { Crawl, Read, Readable } from '../documents/crawl';
import type { FetchFailure } from '@waypost/outbound';
import type { Found } from '../documents/want';
import { headerLinks, linksetLinks, promiseOf, readPage, textLinks } from './links';
import type { Link } from './links';
import { Search } from './search';

const CATALOG_PATHS = ['/.well-known/ai-catalog.json', '/.well-known/ard.json'];
export const A2A_CARD_PATHS = ['/.well-known/agent-card.json', '/.well-known/agent.json'];
export const MCP_CARD_PATHS = [
  '/.well-known/mcp/server-card.json',
  '/.well-known/mcp/server-card',
  '/.well-known/mcp-server-card',
  '/.well-known/mcp/server-cards.json',
  '/.well-known/mcp.json',
  '/.well-known/mcp',
  '/mcp/server-card',
];
const OTHER_CARD_PATHS = ['/.well-known/ai-card.json', ...MCP_CARD_PATHS, '/.well-known/ucp'];
const MAX_LINKED = { catalog: 5, card: 100, linkset: 3 };

/** Whether a URL is that of one document, so that there is no sense in looking around it. */
export function namesDocument({ pathname }: URL): boolean {
  return /\.json$|\/\.well-known\/.|\/server-card$/i.test(pathname);
}

/** Whether a URL ends as that of an MCP server usually does. */
export function namesEndpoint({ pathname }: URL): boolean {
  return /\/(?:mcp|sse)\/?$/.test(pathname);
}

export function refusesGet({ status = 0 }: FetchFailure): boolean {
  return [400, 405, 406].includes(status);
}

/** A GET is no way to ask a live server, and an old one would answer with an endless stream. */
export function isStream({ pathname }: URL): boolean {
  return /\/sse\/?$/.test(pathname);
}

/** Whether an address that gave no document behaves like an MCP endpoint. */
export function seemsLive(read: Read): boolean {
  if (read.ok) return false;
  const named = namesEndpoint(new URL(read.want.url));
  const { miss } = read;
  return refusesGet(miss) || (named && ['other-format', 'html', 'not-found'].includes(miss.code));
}

/** Looks for a source's documents by every way in, and stops at the first that gives a catalog. */
export async function searchSource(crawl: Crawl, url: URL, live: boolean): Promise<Search> {
  const search = new Search(crawl, url);
  if (url.pathname !== '/' || url.search) await searchAround(search, live);
  else {
    await searchSite(search, url.origin);
    const front = search.roots.length === 0 && (await search.try(url.href, 'page'));
    if (live && front && seemsLive(front)) await search.try(url.href, 'live');
  }
  return search;
}

async function searchSite(search: Search, base: string): Promise<void> {
  const atRoot = base === search.url.origin;
  for (const path of CATALOG_PATHS) await search.try(base + path, 'catalog');
  if (atRoot) await followLinks(search, await robotsLinks(search));
  if (search.isOver) return;

  await followLinks(search, linksOf(await search.page(atRoot ? `${base}/` : search.url.href)));
  if (search.isOver) return;

  const text = await search.page(`${base}/llms.txt`);
  await followLinks(search, text ? ownTextLinks(text) : []);
  if (search.isOver) return;
  await followLinks(search, [{ href: `${base}/.well-known/api-catalog`, rel: 'api-catalog' }]);
  if (search.isOver) return;

  await tryNativePaths(search, base);
  if (search.roots.length > 0) return;
  await search.try(`${base.replace(/\/v0\.1$/, '')}/v0.1/servers`, 'registry');
}

/** The URL is a document, a page, the base of a site or an agent, or an endpoint. */
async function searchAround(search: Search, live: boolean): Promise<void> {
  const { url } = search;
  const base = url.origin + url.pathname.replace(/\/$/, '');
  const read = isStream(url) ? undefined : await search.try(url.href, 'source');
  if (read?.ok || search.trouble) return;
  if (namesDocument(url)) return followLinks(search, linksOf(read?.found));

  await search.try(`${base}/server-card`, 'card');
  if (search.roots.length === 0 && live && (!read || seemsLive(read)))
    await search.try(url.href, 'live');
  if (search.roots.length === 0 && read) await searchSite(search, base);
  if (search.roots.length > 0) return;

  // A page is part of its site. Under any other path, the root's cards may be some other agent's.
  if (read?.miss.code === 'html') return searchSite(search, url.origin);
  await tryNativePaths(search, url.origin, (card) => namesEndpointUnder(card, base));
}

async function tryNativePaths(
  search: Search,
  base: string,
  accepts?: (read: Readable) => boolean,
): Promise<void> {
  for (const path of A2A_CARD_PATHS) {
    if ((await search.try(base + path, 'card', accepts))?.ok) break;
  }
  for (const path of OTHER_CARD_PATHS) await search.try(base + path, 'card', accepts);
}

/** By path alone, since a card often names its server by another host than the one that was asked. */
export function namesEndpointUnder({ reading }: Readable, base: string): boolean {
  if (reading.kind === 'catalog') return false;
  const pathOf = (url = ''): string => `${parseHttpUrl(url)?.pathname.replace(/\/$/, '')}/`;
  return reading.services
    .flatMap(({ interfaces }) => interfaces.flatMap(bindingsOf))
    .some(({ endpoint }) => pathOf(endpoint).startsWith(pathOf(base)));
}

async function robotsLinks({ crawl, url }: Search): Promise<Link[]> {
  const { catalogs } = await crawl.documents.gate.robots(url);
  return catalogs.map((href) => ({ href, rel: 'ard' }));
}

/** Prose cites other people's catalogs too, and made-up ones as examples. */
function ownTextLinks({ body, held: { finalUrl } }: Found): Link[] {
  const domain = new URL(finalUrl).hostname.replace(/^www\./, '');
  return textLinks(body, finalUrl).filter(({ href }) =>
    isWithinDomain(new URL(href).hostname, domain),
  );
}

function linksOf(page: Found | undefined): Link[] {
  if (!page) return [];
  const { link, finalUrl } = page.held;
  return [...headerLinks(link, finalUrl), ...readPage(page.body, finalUrl).links];
}

async function followLinks(search: Search, links: Link[], nested = false): Promise<void> {
  const promising = (kind: keyof typeof MAX_LINKED): string[] => {
    const hrefs = links.filter((link) => promiseOf(link) === kind).map(({ href }) => href);
    return [...new Set(hrefs)].slice(0, MAX_LINKED[kind]);
  };
  for (const href of promising('catalog')) await search.try(href, 'catalog');
  for (const href of promising('linkset')) {
    const linkset = search.isOver ? undefined : await search.page(href);
    const inner = linkset ? linksetLinks(linkset.body, linkset.held.finalUrl) : [];
    const deeper = (link: Link): boolean => nested && promiseOf(link) === 'linkset';
    await followLinks(
      search,
      inner.filter((link) => !deeper(link)),
      true,
    );
  }
  if (search.isOver) return;
  for (const href of promising('card')) {
    const read = await search.try(href, 'card');
    // The link may name an MCP endpoint, whose card lies just under it.
    if (read && seemsLive(read)) await search.try(`${href.replace(/\/$/, '')}/server-card`, 'card');
  }
}
