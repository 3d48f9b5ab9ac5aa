import { mergeNestedCatalog, serviceFromEntry } from '@waypost/cards';
import type { CatalogEntry } from '@waypost/cards';
import { identifierKey } from '@waypost/model';
import type { Listing } from '@waypost/model';
import type { ParsedDocument } from '../documents/crawl';
import type { EvidenceCollector } from './evidence-collector';
import { readEntry } from './read-entry';
import type { Catalog, EntryContent } from './read-entry';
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
export async function walkCatalogs(
  collector: EvidenceCollector,
  roots: ParsedDocument[],
): Promise<Listing[]> {
  const seen = new Map<string, Node>();
  const top: Node[] = [];
  for (const { reading, request, response, step } of roots) {
    if (reading.kind !== 'catalog') continue;
    const url = response.finalUrl;
    const node = { reading, url, step, depth: 0, via: [request.url], listings: [], children: [] };
    seen.set(request.url, node).set(url, node);
    top.push(node);
  }
  let entriesLeft = ENTRIES_PER_SERVICE * collector.crawl.limits.sourceServices;
  for (let level = top; level.length > 0; level = level.flatMap(({ children }) => children)) {
    const items = level.flatMap((node) => node.reading.entries.map((entry) => ({ node, entry })));
    const firstLeftOut = items[entriesLeft];
    await readLevel(collector, items.slice(0, entriesLeft), seen);
    entriesLeft -= items.length;
    if (!firstLeftOut) continue;
    collector.complete = false;
    const message = `A crawl reads ${ENTRIES_PER_SERVICE} entries for each service that limits.sourceServices allows. From this one on, they were not read.`;
    warn(collector, firstLeftOut.node, firstLeftOut.entry, 'source-limit', message);
    break;
  }
  const listingsIn = (ofSkills: true | undefined): Listing[] =>
    top
      .filter(({ reading }) => reading.ofSkills === ofSkills)
      .flatMap((node) => listingsOf(node, []));
  // A skill that a catalog lists has its identifier there, and the index only repeats it.
  const listed = listingsIn(undefined);
  const known = new Set(listed.flatMap(skillKeys));
  const indexed = listingsIn(true).filter((one) => !skillKeys(one).some((key) => known.has(key)));
  return [...listed, ...indexed];
}

function skillKeys({ service }: Listing): unknown[] {
  return service.interfaces
    .filter(({ protocol }) => protocol === 'skill')
    .flatMap(({ cardUrl, card }) => [cardUrl, card?.text].filter((key) => key !== undefined));
}

async function readLevel(
  collector: EvidenceCollector,
  items: { node: Node; entry: CatalogEntry }[],
  seen: Map<string, Node>,
): Promise<void> {
  const { scheduler } = collector.crawl;
  const contents = new Map<CatalogEntry, EntryContent>();
  const aiCards = new Map<string, Listing>();
  const cardKey = (node: Node, identifier: string): string =>
    `${node.url} ${identifierKey(identifier)}`;

  // A sibling repeats what its AI Card contains, so it is read only when that card could not be.
  for (const siblings of [false, true]) {
    const batch = items.filter(({ entry }) => (entry.aiCard !== undefined) === siblings);
    await scheduler.map(batch, async ({ node, entry }) => {
      const card = entry.aiCard && aiCards.get(cardKey(node, entry.aiCard));
      if (card) {
        collector.completeCards.add(card.service.identifier);
        const sibling = { ...card, service: serviceFromEntry(entry) };
        return void contents.set(entry, { listings: [sibling] });
      }
      if (skipIfKnownOrTooDeep(collector, entry, node, seen)) return;
      const found = await readEntry(collector, entry, node);
      contents.set(entry, found);
      const [listing] = 'kind' in found && found.kind === 'ai-card' ? found.listings : [];
      if (listing) aiCards.set(cardKey(node, entry.identifier), listing);
    });
  }

  for (const { node, entry } of items) {
    const found = contents.get(entry);
    if (found && 'nested' in found) descend(collector, node, entry, found.nested, seen);
    else for (const listing of found?.listings ?? []) node.listings.push(listing);
  }
}

/** Saves the request for a catalog that was read already, or lies too deep. */
function skipIfKnownOrTooDeep(
  collector: EvidenceCollector,
  entry: CatalogEntry,
  node: Node,
  seen: Map<string, Node>,
): boolean {
  const known = entry.data === undefined ? seen.get(entry.url ?? '') : undefined;
  if (known) revisit(collector, known, node, entry);
  return known !== undefined || (entry.target === 'catalog' && isTooDeep(collector, node, entry));
}

function descend(
  collector: EvidenceCollector,
  parent: Node,
  outer: CatalogEntry,
  nested: Catalog,
  seen: Map<string, Node>,
): void {
  const address = outer.data === undefined ? outer.url : undefined;
  const known = address && seen.get(nested.url);
  if (known) return revisit(collector, known, parent, outer);
  if (isTooDeep(collector, parent, outer)) return;
  const via = [...parent.via, outer.identifier, ...(address ? [address] : [])];
  const node = { ...nested, depth: parent.depth + 1, via, outer, listings: [], children: [] };
  if (address) seen.set(address, node).set(nested.url, node);
  parent.children.push(node);
}

function revisit(collector: EvidenceCollector, known: Node, from: Node, entry: CatalogEntry): void {
  if (known === from || isAbove(known, from)) {
    const message = 'This entry leads back to a catalog that contains it, and was not followed.';
    return warn(collector, from, entry, 'catalog-cycle', message);
  }
  if (known.via.length < MAX_VIA) known.via = [...new Set([...known.via, ...from.via])];
}

function isAbove(known: Node, from: Node): boolean {
  return from.via.includes(known.outer?.url ?? (known.via[0] as string));
}

function isTooDeep(collector: EvidenceCollector, parent: Node, entry: CatalogEntry): boolean {
  const { catalogDepth } = collector.crawl.limits;
  if (parent.depth < catalogDepth) return false;
  collector.unreadUrls.add(entry.url ?? entry.identifier);
  collector.unreadCatalogs.add(entry.url ?? entry.identifier);
  const message = `Catalogs are nested more than ${catalogDepth} deep here (limits.catalogDepth), and the rest was not read.`;
  warn(collector, parent, entry, 'catalog-depth', message);
  return true;
}

function warn(
  { crawl }: EvidenceCollector,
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
    ...node.children.flatMap((child) => mergedInto(node, child, listingsOf(child, via))),
  ];
}

/** Merging gives the outer entry's identifier, for which only the outer catalog can vouch. */
function mergedInto(parent: Node, { outer }: Node, nested: Listing[]): Listing[] {
  const merged = outer ? mergeNestedCatalog(outer, nested) : nested;
  if (merged === nested) return nested;
  return merged.map((listing) => {
    const trust = trustOf(listing.service.identifier, parent.url, listing.trust === 'signed');
    return { ...listing, trust: listing.trust === 'unverified' ? listing.trust : trust };
  });
}
