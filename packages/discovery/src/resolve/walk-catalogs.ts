import { foldNested, serviceFromEntry } from '@waypost/cards';
import type { CatalogEntry } from '@waypost/cards';
import { identifierKey } from '@waypost/model';
import type { Listing } from '@waypost/model';
import type { Readable } from '../documents/crawl';
import type { Gathering } from './gathering';
import { readEntry } from './read-entry';
import type { Behind, Catalog } from './read-entry';
import { trustOf } from './trust';

interface Node extends Catalog {
  depth: number;
  /** The addresses that lead here, from the root down. */
  via: string[];
  outer?: CatalogEntry;
  listings: Listing[];
  children: Node[];
}

/** A catalog that thousands of others share must not put them all into each of its services. */
const MAX_VIA = 32;
/** An AI Card's entry, and a sibling for each of its two native cards. */
const ENTRIES_PER_SERVICE = 3;

/**
 * Reads catalogs level by level, so that one which is reached in several ways is read once, at
 * its least depth, whichever answer comes first.
 */
export async function walkCatalogs(gathering: Gathering, roots: Readable[]): Promise<Listing[]> {
  const seen = new Map<string, Node>();
  const top: Node[] = [];
  for (const { reading, want, held, step } of roots) {
    if (reading.kind !== 'catalog') continue;
    const url = held.finalUrl;
    const node = { reading, url, step, depth: 0, via: [want.url], listings: [], children: [] };
    seen.set(want.url, node).set(url, node);
    top.push(node);
  }
  let room = ENTRIES_PER_SERVICE * gathering.crawl.limits.sourceServices;
  for (let level = top; level.length > 0; level = level.flatMap(({ children }) => children)) {
    const items = level.flatMap((node) => node.reading.entries.map((entry) => ({ node, entry })));
    const firstLeftOut = items[room];
    await readLevel(gathering, items.slice(0, room), seen);
    room -= items.length;
    if (!firstLeftOut) continue;
    gathering.complete = false;
    const message = `A crawl reads ${ENTRIES_PER_SERVICE} entries for each service that limits.sourceServices allows. From this one on, they were not read.`;
    warn(gathering, firstLeftOut.node, firstLeftOut.entry, 'source-limit', message);
    break;
  }
  return top.flatMap((node) => listingsOf(node, []));
}

async function readLevel(
  gathering: Gathering,
  items: { node: Node; entry: CatalogEntry }[],
  seen: Map<string, Node>,
): Promise<void> {
  const { pace } = gathering.crawl;
  const behind = new Map<CatalogEntry, Behind>();
  const aiCards = new Map<string, Listing>();
  const cardKey = (node: Node, identifier: string): string =>
    `${node.url} ${identifierKey(identifier)}`;

  // A sibling repeats what its AI Card holds, so it is read only when that card could not be.
  for (const siblings of [false, true]) {
    const turn = items.filter(({ entry }) => (entry.aiCard !== undefined) === siblings);
    await pace.map(turn, async ({ node, entry }) => {
      const card = entry.aiCard && aiCards.get(cardKey(node, entry.aiCard));
      if (card) {
        gathering.wholeCards.add(card.service.identifier);
        const sibling = { ...card, service: serviceFromEntry(entry) };
        return void behind.set(entry, { listings: [sibling] });
      }
      if (isPassedOver(gathering, entry, node, seen)) return;
      const found = await readEntry(gathering, entry, node);
      behind.set(entry, found);
      const [listing] = 'kind' in found && found.kind === 'ai-card' ? found.listings : [];
      if (listing) aiCards.set(cardKey(node, entry.identifier), listing);
    });
  }

  for (const { node, entry } of items) {
    const found = behind.get(entry);
    if (found && 'nested' in found) descend(gathering, node, entry, found.nested, seen);
    else for (const listing of found?.listings ?? []) node.listings.push(listing);
  }
}

/** Spares the request for a catalog that was read already, or lies too deep. */
function isPassedOver(
  gathering: Gathering,
  entry: CatalogEntry,
  node: Node,
  seen: Map<string, Node>,
): boolean {
  const known = entry.data === undefined ? seen.get(entry.url ?? '') : undefined;
  if (known) meetAgain(gathering, known, node, entry);
  return known !== undefined || (entry.target === 'catalog' && isTooDeep(gathering, node, entry));
}

function descend(
  gathering: Gathering,
  parent: Node,
  outer: CatalogEntry,
  nested: Catalog,
  seen: Map<string, Node>,
): void {
  const address = outer.data === undefined ? outer.url : undefined;
  const known = address && seen.get(nested.url);
  if (known) return meetAgain(gathering, known, parent, outer);
  if (isTooDeep(gathering, parent, outer)) return;
  const via = [...parent.via, outer.identifier, ...(address ? [address] : [])];
  const node = { ...nested, depth: parent.depth + 1, via, outer, listings: [], children: [] };
  if (address) seen.set(address, node).set(nested.url, node);
  parent.children.push(node);
}

function meetAgain(gathering: Gathering, known: Node, from: Node, entry: CatalogEntry): void {
  if (known === from || isAbove(known, from)) {
    const message = 'This entry leads back to a catalog that contains it, and was not followed.';
    return warn(gathering, from, entry, 'catalog-cycle', message);
  }
  if (known.via.length < MAX_VIA) known.via = [...new Set([...known.via, ...from.via])];
}

function isAbove(known: Node, from: Node): boolean {
  return from.via.includes(known.outer?.url ?? (known.via[0] as string));
}

function isTooDeep(gathering: Gathering, parent: Node, entry: CatalogEntry): boolean {
  const { catalogDepth } = gathering.crawl.limits;
  if (parent.depth < catalogDepth) return false;
  gathering.unreadUrls.add(entry.url ?? entry.identifier);
  gathering.unreadCatalogs.add(entry.url ?? entry.identifier);
  const message = `Catalogs are nested more than ${catalogDepth} deep here (limits.catalogDepth), and the rest was not read.`;
  warn(gathering, parent, entry, 'catalog-depth', message);
  return true;
}

function warn(
  { crawl }: Gathering,
  node: Node,
  { path }: CatalogEntry,
  code: string,
  message: string,
): void {
  crawl.log.report([{ severity: 'warning', code, path, message, url: node.url }], node.step);
}

function listingsOf(node: Node, above: string[]): Listing[] {
  const via = [...new Set([...above, ...node.via])];
  return [
    ...node.listings.map((listing) => ({ ...listing, via: [...via, ...listing.via] })),
    ...node.children.flatMap((child) => foldedInto(node, child, listingsOf(child, via))),
  ];
}

/** Folding gives the outer entry's identifier, for which only the outer catalog can vouch. */
function foldedInto(parent: Node, { outer }: Node, nested: Listing[]): Listing[] {
  const folded = outer ? foldNested(outer, nested) : nested;
  if (folded === nested) return nested;
  return folded.map((listing) => {
    const trust = trustOf(listing.service.identifier, parent.url, listing.trust === 'signed');
    return { ...listing, trust: listing.trust === 'unverified' ? listing.trust : trust };
  });
}
