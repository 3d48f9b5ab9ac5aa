import { mergeListings } from '@waypost/cards';
import type { Evidence, Listing } from '@waypost/model';
import type { ParsedDocument } from '../documents/crawl';
import { askServers } from './ask-servers';
import type { EvidenceCollector } from './evidence-collector';
import { isRegistryPage, readRegistry } from './registry';
import { isSigned, trustOf } from './trust';
import { walkCatalogs } from './walk-catalogs';

/**
 * Reads everything that the roots lead to. The roots are a source's first documents: catalogs, cards
 * or a registry's first page. For a registry's changes, `wholeListUrl` is the URL of its whole list.
 */
export async function collectEvidence(
  collector: EvidenceCollector,
  roots: ParsedDocument[],
  wholeListUrl?: string,
): Promise<Evidence> {
  const { crawl } = collector;
  for (const root of roots) {
    await crawl.use(root.request);
    crawl.report(root);
  }
  const found = [await walkCatalogs(collector, roots)];
  for (const root of roots) {
    found.push(
      isRegistryPage(root)
        ? await readRegistry(collector, root, wholeListUrl ?? root.request.url)
        : await cardListings(collector, root),
    );
  }
  await crawl.scheduler.letEventLoopRun();
  const merged = mergeListings(found.flat());
  const registry = roots.some(isRegistryPage);
  const listings = registry && !collector.live ? merged : await askServers(collector, merged);
  return {
    listings,
    unreadUrls: [...collector.unreadUrls],
    unreadCatalogs: [...collector.unreadCatalogs],
    unreadIdentifiers: [...collector.unreadIdentifiers],
    complete: collector.complete,
    withdrawn: collector.withdrawn,
    registry,
  };
}

async function cardListings(
  collector: EvidenceCollector,
  root: ParsedDocument,
): Promise<Listing[]> {
  const { reading, body: bytes, response, request, step } = root;
  if (reading.kind === 'catalog') return [];
  const url = response.finalUrl;
  const signed = await isSigned(collector, { reading, bytes, url }, step);
  return reading.services.map((service) => {
    const trust = trustOf(service.identifier, url, signed);
    return { service, trust, via: [request.url], partial: false };
  });
}
