import { fitFairly } from '@waypost/model';
import type { Limits, Publication, Settings } from '@waypost/model';
import { DEFAULT_LIMITS } from '../json/parse';
import { didOf } from '../signing/keys';
import { variantsOf } from './catalog-variants';

export interface CatalogOptions {
  settings: Pick<Settings, 'host' | 'catalog'> & { limits?: Pick<Limits, 'catalogBytes'> };
  /** `services` is the first draft's shape. The default is always `entries`. */
  format?: 'entries' | 'services';
  /** Embed each card that there is room for. The `services` shape has no place for them. */
  inline?: boolean;
  /** The owner whose share of `limits.catalogBytes` a publication uses. */
  ownerOf?: (publication: Publication) => string | undefined;
  /** Called for each publication that does not fit even in its briefest variant. */
  onLeftOut?: (publication: Publication) => void;
}

/** For the brackets, and for the values of the head. */
const SPARE_BYTES = 256;

/** The catalog's text, in identifier order. It does not depend on how the store orders members. */
export function writeCatalog(
  publications: readonly Publication[],
  options: CatalogOptions,
): string {
  const { catalogBytes } = options.settings.limits ?? DEFAULT_LIMITS;
  const shape = options.format === 'services' ? 'services' : options.inline ? 'inline' : 'linked';
  const listed = publications
    .filter(({ entries }) => entries.length > 0)
    .map((publication) => ({
      publication,
      key: String(publication.entries[0]?.identifier),
      variants: variantsOf(publication, shape),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

  const opening = openingOf(options);
  const chosen = fitFairly(
    listed.map(({ publication, variants }) => ({
      owner: options.ownerOf?.(publication),
      sizes: variants.map(({ size }) => size),
    })),
    catalogBytes - Buffer.byteLength(opening) - SPARE_BYTES,
  );
  const items = listed.flatMap(({ publication, variants }, index) => {
    const variant = variants[chosen[index] ?? -1];
    if (!variant) options.onLeftOut?.(publication);
    return variant?.text() || [];
  });
  return `${opening}${items.join(',')}]}`;
}

/** All that comes before the first item. */
function openingOf({ settings: { host, catalog }, format }: CatalogOptions): string {
  const links = { documentationUrl: host.documentationUrl, logoUrl: host.logoUrl };
  const empty =
    format === 'services'
      ? {
          $schema: 'https://a2a-protocol.org/ai-catalog/v1/schema.json',
          specVersion: '1.0',
          host: { name: host.name, id: didOf(host.domain), ...links },
          services: [],
        }
      : {
          specVersion: catalog.specVersion,
          host: { displayName: host.name, identifier: didOf(host.domain), ...links },
          entries: [],
        };
  return JSON.stringify(empty).slice(0, -']}'.length);
}
