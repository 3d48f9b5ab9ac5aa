import { serviceDeclarationSchema, settingsSchema } from '@waypost/model';
import type {
  JsonObject,
  Listing,
  Publication,
  Readings,
  Service,
  Settings,
  SigningKeys,
} from '@waypost/model';
import {
  composeHosted,
  mergeListings,
  publishService,
  readDocument,
  readInline,
  serviceFromMcpServer,
  servicesFromCard,
} from '.';
import type { CardReading, CatalogReading, Reading } from '.';
import type { ComposedService } from './hosted/compose';

export const CARD_URL = 'https://example.org/card.json';
export const CATALOG_URL = 'https://example.org/.well-known/ai-catalog.json';
const TIMES = { createdAt: '2026-01-01T00:00:00Z', updatedAt: '2026-02-01T00:00:00Z' };

export function a2a(members: JsonObject = {}): JsonObject {
  return {
    name: 'Billing',
    description: 'Refunds orders',
    version: '2.0.0',
    supportedInterfaces: [
      { url: 'https://example.org/a2a', protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
    ],
    capabilities: { streaming: true },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [{ id: 'refund', name: 'Refund', description: 'Refunds an order', tags: ['money'] }],
    ...members,
  };
}

export function mcp(members: JsonObject = {}): JsonObject {
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json',
    name: 'org.example/rates',
    version: '1.0.0',
    description: 'Currency rates',
    remotes: [{ type: 'streamable-http', url: 'https://example.org/mcp' }],
    ...members,
  };
}

export function entry(name: string, members: JsonObject = {}): JsonObject {
  return {
    identifier: `urn:air:example.org:${name}`,
    displayName: name,
    type: 'application/a2a-agent-card+json',
    url: members.data ? undefined : CARD_URL,
    ...members,
  };
}

export function bytesOf(json: unknown): Buffer {
  return Buffer.from(typeof json === 'string' ? json : JSON.stringify(json));
}

export function read(json: unknown, url = CARD_URL): Reading {
  return readDocument(bytesOf(json), { url });
}

export function readCatalog(entries: unknown[], url = CATALOG_URL): CatalogReading {
  return read({ specVersion: '0.9', entries }, url) as CatalogReading;
}

export function serviceOf(json: unknown, url = CARD_URL): Service {
  return (read(json, url) as CardReading).services[0] as Service;
}

/** Each problem as "code path". */
export function faults({ problems }: Pick<Reading, 'problems'>): string[] {
  return problems.map(({ code, path }) => `${code} ${path}`.trim());
}

export function listing(service: Service, facts: Partial<Listing> = {}): Listing {
  return { service, trust: 'domain', via: [], partial: false, ...facts };
}

/** The listings of a catalog whose cards are all inline, before they are merged. */
export function inlineListings({ entries }: CatalogReading): Listing[] {
  return entries
    .flatMap((one) => servicesFromCard(one, readInline(one) as CardReading))
    .map((service) => listing(service));
}

export function crawlInline(catalog: string): Service[] {
  const listings = inlineListings(read(catalog, CATALOG_URL) as CatalogReading);
  return mergeListings(listings).map(({ service }) => service);
}

export function settingsAt(publicUrl = 'https://example.org'): Settings {
  return settingsSchema.parse({ host: { name: 'Example', domain: 'example.org', publicUrl } });
}

export function liveMcp(endpoint: string, answers: JsonObject = {}): Service {
  return serviceFromMcpServer({
    endpoint,
    transport: 'streamable-http',
    protocolVersions: ['2025-11-25'],
    serverInfo: { name: 'rates', version: '3.1.0' },
    tools: [
      { name: 'convert', description: 'Converts an amount', inputSchema: { type: 'object' } },
    ],
    ...answers,
  }).service;
}

export function host(
  declared: JsonObject,
  readings: Readings = {},
  settings = settingsAt(),
): ComposedService {
  const declaration = serviceDeclarationSchema.parse({ name: 'billing', ...declared });
  return composeHosted({ declaration, readings, settings });
}

export function publish(
  { service }: ComposedService,
  signingKeys: SigningKeys = [],
  settings = settingsAt(),
): Promise<Publication> {
  return publishService(service, { settings, signingKeys, ...TIMES });
}
