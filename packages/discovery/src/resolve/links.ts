import { isJsonObject, parseHttpUrl } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { Parser } from 'htmlparser2';
import LinkHeader from 'http-link-header';

/** A link as a page, a header, llms.txt or a linkset gives it. */
export interface Link {
  href: string;
  rel?: string;
  type?: string;
  /** The words that go with it, where links are listed for people to read. */
  label?: string;
}

export interface PageLinks {
  links: Link[];
  /** The catalog entries in its JSON-LD. */
  entries: JsonObject[];
}

/** Links lie near the top, and parsing blocks the event loop. */
const MAX_TEXT_BYTES = 2 * 1024 * 1024;
const MAX_LINKS = 2000;

const CATALOG_PATH = /\/(?:ai-catalog|ard)\.json$/i;
const CARD_PATH =
  /\/(?:(?:agent|ai)-card|server-cards?|agent|mcp)\.json$|\/(?:server-card|\.well-known\/ucp)$/i;
const CARD_TYPE = /(?:a2a-agent-card|mcp-server(?:-card)?|ai-card)\+json/i;
const MAYBE_JSON = /(?:\.json|\/[^./]+)$/i;
const CATALOG_WORDS = /\b(?:ai|agents?|agentic)\W?(?:catalog|map)|\bard\b|catalog\S{0,100}\.json$/i;
const CARD_WORDS = /\b(?:agent|a2a|server|mcp|ai)\W?card/i;

/** What a link probably leads to, by its relation, its type, its path or its words. */
export function linkTargetOf({
  href,
  rel = '',
  type = '',
  label,
}: Link): 'catalog' | 'card' | 'linkset' | 'api' | undefined {
  const rels = rel.toLowerCase().split(/\s+/);
  const { pathname } = new URL(href);
  const words = label !== undefined && MAYBE_JSON.test(pathname) ? `${label} ${pathname}` : '';
  const isCatalog =
    rels.includes('ai-catalog') || rels.includes('ard') || type.includes('ai-catalog');
  if (isCatalog || CATALOG_PATH.test(pathname)) return 'catalog';
  if (rels.includes('api-catalog')) return 'linkset';
  const isCard = rels.some((name) => ['mcp', 'agent-card', 'a2a'].includes(name));
  if (isCard || CARD_TYPE.test(type) || CARD_PATH.test(pathname)) return 'card';
  if (CATALOG_WORDS.test(words)) return 'catalog';
  if (CARD_WORDS.test(words)) return 'card';
  return rels.includes('service-desc') ? 'api' : undefined;
}

export function headerLinks(header: string | undefined, base: string): Link[] {
  try {
    const links = LinkHeader.parse(header ?? '').refs;
    return resolved(
      links.map(({ uri, rel, type }) => ({ href: uri, rel, type })),
      base,
    );
  } catch {
    // A malformed header names nothing.
    return [];
  }
}

export function readPage(body: Uint8Array, url: string): PageLinks {
  const links: Link[] = [];
  const scripts: string[][] = [];
  let script: string[] | undefined;
  let base = url;
  new Parser({
    onopentag(name, { href, rel, type }) {
      if (name === 'base' && href) base = parseHttpUrl(href, url)?.href ?? base;
      if (name === 'link' && href) links.push({ href, rel, type });
      if (name === 'script' && /ld\+json/i.test(type ?? '')) scripts.push((script = []));
    },
    ontext: (text) => script?.push(text),
    onclosetag: () => (script = undefined),
  }).end(textOf(body));
  const entries = scripts.flatMap((pieces) => entriesIn(parseOrNothing(pieces.join(''))));
  return { links: resolved(links, base), entries };
}

const MARKDOWN_LINK = /\[([^[\]\n]{0,200})\]\(<?([^\s<>()]{1,2000})/g;
const BARE_LINK = /(?:https?:\/\/|(?<=[\s`])\/(?!\/))[^\s<>()[\]"'`]{1,2000}/g;

/** Markdown links and bare URLs, as in llms.txt. */
export function textLinks(body: Uint8Array, base: string): Link[] {
  const text = textOf(body);
  const links = [
    ...Array.from(text.matchAll(MARKDOWN_LINK), ([, label, href = '']) => ({ href, label })),
    ...(text.match(BARE_LINK) ?? []).map((href) => ({
      href: href.replace(/[.,;:*]$/, ''),
      label: '',
    })),
  ];
  return resolved(
    links.filter(({ href, label }) => /json|card|ucp|catalog/i.test(`${label} ${href}`)),
    base,
  );
}

/** The anchors and targets of an RFC 9727 API catalog. */
export function linksetLinks(body: Uint8Array, base: string): Link[] {
  const json = parseOrNothing(textOf(body));
  const links = objectsIn(isJsonObject(json) ? json.linkset : undefined).flatMap((context) =>
    Object.entries(context).flatMap(([rel, targets]) =>
      objectsIn(rel === 'anchor' ? { href: targets } : targets).flatMap(({ href, type, title }) =>
        typeof href === 'string' ? { href, rel, type: textIn(type), label: textIn(title) } : [],
      ),
    ),
  );
  return resolved(links, base);
}

/** Pages contain JSON-LD about much else. An entry has an agent URN, or a media type. */
function entriesIn(value: unknown, depth = 0): JsonObject[] {
  if (depth > 3) return [];
  return objectsIn(value).flatMap((node) => {
    const { identifier, type = node.mediaType } = node;
    const typed = typeof type === 'string' && /^[a-z]+\/[\w.+-]+/i.test(type);
    const named = typeof identifier === 'string' && (typed || /^urn:air?:/i.test(identifier));
    return named ? [node] : entriesIn(node['@graph'] ?? node.entries, depth + 1);
  });
}

function resolved(links: Link[], base: string): Link[] {
  return links.slice(0, MAX_LINKS).flatMap((link) => {
    const href = parseHttpUrl(link.href, base)?.href.replace(/#.*/, '');
    return href ? { ...link, href } : [];
  });
}

function objectsIn(value: unknown): JsonObject[] {
  return [value].flat().filter(isJsonObject);
}

function textIn(value: unknown): string {
  return typeof value === 'string' ? value.slice(0, 200) : '';
}

function textOf(body: Uint8Array): string {
  return new TextDecoder().decode(body.subarray(0, MAX_TEXT_BYTES));
}

function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
