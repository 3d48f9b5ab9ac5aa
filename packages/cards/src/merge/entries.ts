import { latestFirst } from '@waypost/catalog';
import { identifierName } from '@waypost/model';
import type { Capability, Interface, JsonObject, Service } from '@waypost/model';
import { MEDIA_TYPES } from '../conventions';
import type { CardReading, CatalogEntry } from '../fields/reading';
import { compact, nonEmpty, unique } from '../json/objects';
import { capabilityNames } from '../protocols/card-text';
import { isExcerptOf } from '../write/excerpt';

/** All that is known of a service whose entry leads to no card that Waypost reads. */
export function serviceFromEntry(entry: CatalogEntry): Service {
  const { identifier, version, protocol, url, text } = entry;
  const iface: Interface | undefined =
    protocol === undefined
      ? undefined
      : compact({
          protocol,
          protocolVersions: [],
          auth: { schemes: [] },
          features: {},
          capabilities: listedCapabilities(entry),
          cardUrl: url,
        });
  const name = text.name ?? identifierName(identifier);
  return compact({
    identifier,
    version,
    tags: [],
    examples: [],
    ...text,
    name,
    cardUrl: url,
    interfaces: iface ? [iface] : [],
    entries: [{ displayName: name, type: 'application/json', ...entry.json }],
  });
}

/** The services behind an entry. Its own name, description and version beat the card's. */
export function servicesFromCard(entry: CatalogEntry, reading: CardReading): Service[] {
  const { services, kind } = reading;
  if (services.length === 0) return [serviceFromEntry(entry)];
  // One entry cannot name several servers, so they keep the identifiers that their list gives.
  if (new Set(services.map(({ name }) => name)).size > 1) return services;
  const card = services.find(({ version }) => version === entry.version) ?? latest(services);
  const service = withEntry(entry, card);
  const json = {
    displayName: service.title ?? service.name,
    type: MEDIA_TYPES[kind],
    ...entry.json,
  };
  return [{ ...service, entries: [json] }];
}

/** Overrides a card's service with its entry's own text. */
export function withEntry(entry: CatalogEntry, card: Service): Service {
  const { name, tags = [], examples = [], metadata, ...text } = entry.text;
  // Our own AI Cards give a short name too, and their entry repeats the title.
  const repeatsTitle = name === card.title || isExcerptOf(name ?? '', card.title ?? '');
  const titled = repeatsTitle && card.identifier === entry.identifier;
  const { description = '' } = card;
  const excerpted = text.description !== undefined && isExcerptOf(text.description, description);
  const [only, ...others] = card.interfaces;
  const bare = only && others.length === 0 && only.capabilities.length === 0;
  return compact({
    ...card,
    ...text,
    ...(excerpted && { description }),
    ...(name !== undefined && !titled && { name, title: undefined }),
    // An entry without an identifier is identified by its card's URL, whatever the card calls itself.
    identifier: entry.identifier,
    version: entry.version ?? card.version,
    tags: unique([...tags, ...card.tags]),
    examples: unique([...examples, ...card.examples]),
    metadata: (metadata ?? card.metadata) && { ...card.metadata, ...metadata },
    interfaces: bare ? [{ ...only, capabilities: listedCapabilities(entry) }] : card.interfaces,
  });
}

/** The entry of a service that was found without a catalog. */
export function synthesizedEntry(service: Service): JsonObject {
  const [iface] = service.interfaces;
  // Only an AI Card's interfaces have no card address of their own.
  const aiCard = service.cardUrl !== undefined && iface?.cardUrl === undefined;
  const types: Record<string, string | undefined> = MEDIA_TYPES;
  const url = service.cardUrl ?? (iface?.card ? undefined : iface?.endpoint);
  return compact({
    identifier: service.identifier,
    displayName: service.title ?? service.name,
    type: (aiCard ? MEDIA_TYPES['ai-card'] : types[iface?.protocol ?? '']) ?? 'application/json',
    url,
    data: url === undefined ? (iface?.card ?? {}) : undefined,
    description: service.description,
    tags: nonEmpty(service.tags),
    capabilities: nonEmpty(capabilityNames(service.interfaces)),
    version: service.version,
    updatedAt: service.updatedAt,
  });
}

function listedCapabilities(entry: CatalogEntry): Capability[] {
  return entry.capabilities.map((name) => ({ name, kind: 'listed' }));
}

function latest(services: Service[]): Service {
  return services.reduce((best, service) => (latestFirst(service, best) < 0 ? service : best));
}
