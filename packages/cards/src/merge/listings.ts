import { identifierKey, isLargerThan, trustRank } from '@waypost/model';
import type { Interface, Listing, Service } from '@waypost/model';
import { MEDIA_TYPES } from '../conventions';
import type { CatalogEntry } from '../fields/reading';
import { compact, groupBy } from '../json/objects';
import { isCallableProtocol } from '../protocols';
import { aiCardLink } from '../read/catalog-entry';
import { combine, endpointKeys } from './combine';
import { serviceFromEntry, synthesizedEntry, withEntry } from './entries';

const MAX_KEPT_DOCUMENT_BYTES = 1024 * 1024;

type Group = [Listing, ...Listing[]];

/**
 * Turns all that one source listed into one listing for each service, with at least one entry.
 * Where documents disagree, the earlier one wins.
 */
export function mergeListings(listings: Listing[]): Listing[] {
  const merged = mergeByEndpoint(mergeSiblings(mergeRepeats(listings)));
  return merged.map(withoutLargeDocuments).map((listing) => {
    const { service } = listing;
    if (service.entries.length > 0) return listing;
    return { ...listing, service: { ...service, entries: [synthesizedEntry(service)] } };
  });
}

/** Its operations are all that search needs, and the document could take the service past its limit. */
function withoutLargeDocuments(listing: Listing): Listing {
  const isLarge = ({ protocol, card }: Interface): boolean =>
    protocol === 'openapi' && isLargerThan(card, MAX_KEPT_DOCUMENT_BYTES);
  const { service } = listing;
  if (!service.interfaces.some(isLarge)) return listing;
  const interfaces = service.interfaces.map((iface) =>
    isLarge(iface) ? compact({ ...iface, card: undefined }) : iface,
  );
  return { ...listing, service: { ...service, interfaces } };
}

/**
 * AI Catalog's way to give one identity several protocols: a nested catalog with one entry for
 * each, named after the outer entry. Any other nested catalog's listings come back as they are.
 */
export function mergeNestedCatalog(outer: CatalogEntry, nested: Listing[]): Listing[] {
  const [first, ...others] = nested;
  if (!first || others.length === 0 || !isOneIdentity(outer, nested)) return nested;
  const whole = combine([first, ...others]);
  const own = serviceFromEntry(outer);
  const service = withEntry(outer, { ...whole.service, name: own.name, title: undefined });
  return [{ ...whole, service: { ...service, entries: [...own.entries, ...service.entries] } }];
}

function isOneIdentity(outer: CatalogEntry, nested: Listing[]): boolean {
  const protocols = nested.map(({ service: { interfaces } }) =>
    interfaces.length === 1 ? interfaces[0]?.protocol : undefined,
  );
  const callable = protocols.every((one) => one !== undefined && isCallableProtocol(one));
  if (!callable || new Set(protocols).size < protocols.length) return false;

  const key = identifierKey(outer.identifier);
  return nested.every(({ service }, index) => {
    const own = identifierKey(service.identifier);
    const stem = own.replace(/[:./_-][^:./_-]*$/, '');
    if (stem === key) return true;
    // The outer entry may have a kind of its own, as in billing:bundle around billing:a2a.
    return (
      own.endsWith(protocols[index] ?? '') &&
      stem.split(':').length > 3 &&
      key.startsWith(`${stem}:`)
    );
  });
}

function serviceKey(identifier: string, version = ''): string {
  return `${identifierKey(identifier)} ${version}`;
}

function mergeRepeats(listings: Listing[]): Listing[] {
  const groups = groupBy(listings, ({ service }) =>
    serviceKey(service.identifier, service.version),
  );
  return [...groups.values()].map((group) => combine(group.sort(byTrust)));
}

function byTrust(a: Listing, b: Listing): number {
  return trustRank(b.trust) - trustRank(a.trust);
}

function mergeSiblings(listings: Listing[]): Listing[] {
  const linkOf = ({ service }: Listing): string | undefined => aiCardLink(service.entries[0] ?? {});
  const groups = new Map<Listing, Group>();
  const parents = new Map<string, Group>();
  for (const listing of listings.filter((one) => linkOf(one) === undefined)) {
    const { identifier, version } = listing.service;
    const group: Group = [listing];
    groups.set(listing, group);
    parents.set(serviceKey(identifier, version), group);
    if (!parents.has(serviceKey(identifier))) parents.set(serviceKey(identifier), group);
  }
  for (const listing of listings) {
    const link = linkOf(listing);
    if (link === undefined) continue;
    const parent =
      parents.get(serviceKey(link, listing.service.version)) ?? parents.get(serviceKey(link));
    if (parent) parent.push(listing);
    else groups.set(listing, [listing]);
  }
  return [...groups.values()].map(combine);
}

/** A service joins an earlier one at the same endpoint that `provides` a key that it `accepts`. */
function mergeKeysOf(service: Service): { provides: string[]; accepts: string[] } {
  const [entry] = service.entries;
  if (!entry) {
    // The servers of one list, or of one registry, are told apart by whoever listed them.
    const listed = service.identifier.includes('#') || !/^https?:/.test(service.identifier);
    return listed && service.interfaces[0]?.protocol === 'mcp'
      ? { provides: ['any'], accepts: [] }
      : { provides: ['any'], accepts: ['any'] };
  }
  if (entry.type === MEDIA_TYPES['ai-card']) return { provides: ['any', 'ai-card'], accepts: [] };
  // Behind one gateway, different agents have one address. Only their names tell them apart.
  const name = `name ${service.name}`;
  return { provides: ['any', name], accepts: ['ai-card', name] };
}

function mergeByEndpoint(listings: Listing[]): Listing[] {
  const groups = new Map<Listing, Group>();
  const known = new Map<string, Group>();
  const keyed = listings.map((listing) => ({ listing, ...mergeKeysOf(listing.service) }));
  // Listings that others can join come first, and a catalog's entry before a card found alone.
  const rank = ({ accepts }: { accepts: string[] }): number =>
    accepts[0] === 'any' ? 3 : accepts.length;
  for (const { listing, provides, accepts } of keyed.toSorted((a, b) => rank(a) - rank(b))) {
    // Several documents may describe parts of the API at one address.
    const endpoints = listing.service.interfaces
      .filter(({ protocol }) => protocol !== 'openapi')
      .flatMap(endpointKeys);
    const keys = (mergeKeys: string[]): string[] =>
      mergeKeys.flatMap((mergeKey) => endpoints.map((endpoint) => `${endpoint} ${mergeKey}`));
    const found = keys(accepts)
      .map((key) => known.get(key))
      .find((group) => group && !haveSameIdentifier(group[0].service, listing.service));
    const group = found ?? [listing];
    if (found) found.push(listing);
    else groups.set(listing, group);
    for (const key of keys(provides)) if (!known.has(key)) known.set(key, group);
  }
  return listings.flatMap((listing) => {
    const group = groups.get(listing);
    return group ? [combine(group)] : [];
  });
}

function haveSameIdentifier(a: Service, b: Service): boolean {
  return identifierKey(a.identifier) === identifierKey(b.identifier);
}
