import type { JsonObject, Publication, Settings } from '@waypost/model';
import { MEDIA_TYPES } from '../conventions';
import { canonical, compact, without } from '../json/objects';
import { didOf } from '../trust/keys';

export interface CatalogOptions {
  settings: Pick<Settings, 'host' | 'catalog'>;
  /** `services` is the first draft's shape. The default is always `entries`. */
  format?: 'entries' | 'services';
  /** Embed each card. The `services` shape has no place for them. */
  inline?: boolean;
}

/** A publication never changes, so a catalog is rebuilt by joining text that is already there. */
const linkedEntries = new WeakMap<Publication, string>();

/** The catalog's text, in identifier order. It does not depend on how the store orders members. */
export function writeCatalog(
  publications: readonly Publication[],
  options: CatalogOptions,
): string {
  const { host, catalog } = options.settings;
  const ordered = publications
    .filter(({ entries }) => entries.length > 0)
    .map((publication) => ({ publication, key: String(publication.entries[0]?.identifier) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ publication }) => publication);
  const links = { documentationUrl: host.documentationUrl, logoUrl: host.logoUrl };

  if (options.format === 'services') {
    return JSON.stringify({
      $schema: 'https://a2a-protocol.org/ai-catalog/v1/schema.json',
      specVersion: '1.0',
      host: { name: host.name, id: didOf(host.domain), ...links },
      services: ordered.flatMap(({ entries }) => entries.filter(isAiCard).map(asRecord)),
    });
  }
  const head = JSON.stringify({
    specVersion: catalog.specVersion,
    host: { displayName: host.name, identifier: didOf(host.domain), ...links },
  });
  const entries = ordered.map(options.inline ? inlineText : linkedText).join(',');
  return `${head.slice(0, -1)},"entries":[${entries}]}`;
}

function isAiCard({ type }: JsonObject): boolean {
  return type === MEDIA_TYPES['ai-card'];
}

function asRecord({
  identifier,
  displayName,
  description,
  tags,
  url,
  updatedAt,
}: JsonObject): JsonObject {
  return compact({ id: identifier, name: displayName, description, tags, cardUrl: url, updatedAt });
}

function linkedText(publication: Publication): string {
  const text = linkedEntries.get(publication) ?? publication.entries.map(canonical).join(',');
  linkedEntries.set(publication, text);
  return text;
}

function inlineText({ entries, cards }: Publication): string {
  const byType = new Map<unknown, string | undefined>([
    [MEDIA_TYPES['ai-card'], cards.ai],
    [MEDIA_TYPES.a2a, cards.a2a],
    [MEDIA_TYPES.mcp, cards.mcp],
  ]);
  return entries
    .map((entry) => {
      const card = byType.get(entry.type);
      return card
        ? `${canonical(without(entry, 'url')).slice(0, -1)},"data":${card}}`
        : canonical(entry);
    })
    .join(',');
}
