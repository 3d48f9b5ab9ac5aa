import { SKILL_INDEX_PATHS } from '@waypost/cards';
import {
  A2A_CARD_PATHS,
  baseOf,
  hasEndpointUnder,
  isDocumentUrl,
  isMcpEndpointUrl,
  isSseUrl,
  MCP_CARD_PATHS,
} from '@waypost/connectors';
import { isWithinDomain } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import type { Crawl, ParsedDocument, ReadResult } from '../documents/crawl';
import type { FetchedDocument } from '../documents/fetch-request';
import { headerLinks, linksetLinks, linkTargetOf, readPage, textLinks } from './links';
import type { Link } from './links';
import { isRegistryPage } from './registry';
import { Search } from './search';

const CATALOG_PATHS = ['/.well-known/ai-catalog.json', '/.well-known/ard.json'];
const OTHER_CARD_PATHS = ['/.well-known/ai-card.json', ...MCP_CARD_PATHS, '/.well-known/ucp'];
const MAX_LINKED_APIS = 20;
const MAX_LINKED = { catalog: 5, card: 100, linkset: 3 };

export function refusesGet({ status = 0 }: FetchFailure): boolean {
  return [400, 405, 406].includes(status);
}

/** Whether an address that gave no document behaves like an MCP endpoint. */
export function seemsMcpEndpoint(read: ReadResult): boolean {
  if (read.ok) return false;
  const named = isMcpEndpointUrl(new URL(read.request.url));
  const { failure } = read;
  return (
    refusesGet(failure) || (named && ['other-format', 'html', 'not-found'].includes(failure.code))
  );
}

/** Looks for a source's documents at the usual paths and through links, and stops at the first catalog. */
export async function searchSource(crawl: Crawl, url: URL, live: boolean): Promise<Search> {
  const search = new Search(crawl, url);
  if (url.pathname !== '/' || url.search) await searchAround(search, live);
  else {
    await searchSite(search, url.origin);
    const front = search.roots.length === 0 && (await search.try(url.href, 'page'));
    if (live && front && seemsMcpEndpoint(front)) await search.try(url.href, 'live');
    await searchDocuments(search, url.origin);
  }
  return search;
}

/** Last, since neither skills nor APIs say what else a site has. A catalog need not list its site's skills. */
async function searchDocuments(search: Search, base: string): Promise<void> {
  if (search.roots.some(isRegistryPage)) return;
  const isIndex = ({ reading }: ParsedDocument): boolean => 'ofSkills' in reading;
  for (const path of SKILL_INDEX_PATHS) {
    const read = await search.try(base + path, 'catalog', isIndex);
    if (read?.ok || search.isOver) break;
  }
  if (search.isOver) return;
  for (const href of [...search.apiLinks].slice(0, MAX_LINKED_APIS))
    await search.try(href, 'card', ({ reading }) => reading.kind === 'openapi');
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
  const base = baseOf(url);
  const read = isSseUrl(url) ? undefined : await search.try(url.href, 'source');
  if (read?.ok || search.hostFailure) return;
  if (isDocumentUrl(url)) return followLinks(search, linksOf(read?.found));

  await search.try(`${base}/server-card`, 'card');
  if (search.roots.length === 0 && live && (!read || seemsMcpEndpoint(read)))
    await search.try(url.href, 'live');
  if (search.roots.length === 0 && read) await searchSite(search, base);
  if (search.roots.length > 0) return;

  // A page is part of its site. Under any other path, the root's cards may be some other agent's.
  if (read?.failure.code === 'html') return searchSite(search, url.origin);
  await tryNativePaths(
    search,
    url.origin,
    ({ reading }) => reading.kind !== 'catalog' && hasEndpointUnder(reading, base),
  );
}

async function tryNativePaths(
  search: Search,
  base: string,
  accepts?: (read: ParsedDocument) => boolean,
): Promise<void> {
  for (const path of A2A_CARD_PATHS) {
    if ((await search.try(base + path, 'card', accepts))?.ok) break;
  }
  for (const path of OTHER_CARD_PATHS) await search.try(base + path, 'card', accepts);
}

async function robotsLinks({ crawl, url }: Search): Promise<Link[]> {
  const { catalogs } = await crawl.fetcher.policy.robots(url);
  return catalogs.map((href) => ({ href, rel: 'ard' }));
}

/** Prose cites other people's catalogs too, and made-up ones as examples. */
function ownTextLinks({ body, response: { finalUrl } }: FetchedDocument): Link[] {
  const domain = new URL(finalUrl).hostname.replace(/^www\./, '');
  return textLinks(body, finalUrl).filter(({ href }) =>
    isWithinDomain(new URL(href).hostname, domain),
  );
}

function linksOf(page: FetchedDocument | undefined): Link[] {
  if (!page) return [];
  const { link, finalUrl } = page.response;
  return [...headerLinks(link, finalUrl), ...readPage(page.body, finalUrl).links];
}

async function followLinks(search: Search, links: Link[], nested = false): Promise<void> {
  const linksTo = (kind: keyof typeof MAX_LINKED): string[] => {
    const hrefs = links.filter((link) => linkTargetOf(link) === kind).map(({ href }) => href);
    return [...new Set(hrefs)].slice(0, MAX_LINKED[kind]);
  };
  for (const link of links) if (linkTargetOf(link) === 'api') search.apiLinks.add(link.href);
  for (const href of linksTo('catalog')) await search.try(href, 'catalog');
  for (const href of linksTo('linkset')) {
    const linkset = search.isOver ? undefined : await search.page(href);
    const inner = linkset ? linksetLinks(linkset.body, linkset.response.finalUrl) : [];
    const deeper = (link: Link): boolean => nested && linkTargetOf(link) === 'linkset';
    await followLinks(
      search,
      inner.filter((link) => !deeper(link)),
      true,
    );
  }
  if (search.isOver) return;
  for (const href of linksTo('card')) {
    const read = await search.try(href, 'card');
    // The link may name an MCP endpoint, whose card lies just under it.
    if (read && seemsMcpEndpoint(read))
      await search.try(`${href.replace(/\/$/, '')}/server-card`, 'card');
  }
}
