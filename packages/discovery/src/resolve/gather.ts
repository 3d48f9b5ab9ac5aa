import { mergeListings } from '@waypost/cards';
import type { Evidence, Listing } from '@waypost/model';
import type { Readable } from '../documents/crawl';
import { askServers } from './ask-servers';
import type { Gathering } from './gathering';
import { isRegistryPage, readRegistry } from './registry';
import { isSigned, trustOf } from './trust';
import { walkCatalogs } from './walk-catalogs';

/** Reads on from a source's first documents. `list` stands in for the address of a registry's page. */
export async function gather(
  gathering: Gathering,
  roots: Readable[],
  list?: string,
): Promise<Evidence> {
  const { crawl } = gathering;
  for (const root of roots) {
    await crawl.use(root.want);
    crawl.report(root);
  }
  const found = [await walkCatalogs(gathering, roots)];
  for (const root of roots) {
    found.push(
      isRegistryPage(root)
        ? await readRegistry(gathering, root, list ?? root.want.url)
        : await cardListings(gathering, root),
    );
  }
  await crawl.pace.breathe();
  const merged = mergeListings(found.flat());
  const registry = roots.some(isRegistryPage);
  const listings = registry && !gathering.live ? merged : await askServers(gathering, merged);
  return {
    listings,
    unreadUrls: [...gathering.unreadUrls],
    unreadCatalogs: [...gathering.unreadCatalogs],
    unreadIdentifiers: [...gathering.unreadIdentifiers],
    complete: gathering.complete,
    withdrawn: gathering.withdrawn,
    registry,
  };
}

async function cardListings(gathering: Gathering, root: Readable): Promise<Listing[]> {
  const { reading, body: bytes, held, want, step } = root;
  if (reading.kind === 'catalog') return [];
  const url = held.finalUrl;
  const signed = await isSigned(gathering, { reading, bytes, url }, step);
  return reading.services.map((service) => {
    const trust = trustOf(service.identifier, url, signed);
    return { service, trust, via: [want.url], partial: false };
  });
}
