import type { HostedProtocol, Interface, JsonObject, Service, Settings } from '@waypost/model';
import { SHORT_NAME } from '../conventions';
import { compact, nonEmpty } from '../json/objects';
import { didOf } from '../trust/keys';
import { mcpDetails, writeAuthentication } from './mcp-card';
import { descriptionOf, displayName } from './text';

export interface NativeCard {
  protocol: HostedProtocol;
  iface: Interface;
  card: JsonObject;
}

interface AiCardParts {
  host: Settings['host'];
  natives: NativeCard[];
  createdAt: string;
  updatedAt: string;
}

/** The Unified AI Card in its first shape. */
export function writeAiCard(
  service: Service,
  { host, natives, createdAt, updatedAt }: AiCardParts,
): JsonObject {
  const { publisher = { name: host.name } } = service;
  return compact({
    $schema: 'https://a2a-protocol.org/ai-card/v1/schema.json',
    specVersion: '1.0',
    id: service.identifier,
    name: displayName(service),
    description: descriptionOf(service),
    version: service.version,
    tags: nonEmpty(service.tags),
    examples: nonEmpty(service.examples),
    maturity: service.maturity,
    logoUrl: service.logoUrl,
    documentationUrl: service.documentationUrl,
    publisher: compact({
      id: publisher.identifier ?? didOf(host.domain),
      name: publisher.name,
      url: publisher.url,
    }),
    protocols: Object.fromEntries(
      natives.map((native) => [native.protocol, writeProtocol(native)]),
    ),
    metadata: service.metadata,
    extensions: service.title === undefined ? undefined : { [SHORT_NAME]: service.name },
    createdAt,
    updatedAt,
  });
}

function writeProtocol({ protocol: type, iface, card }: NativeCard): JsonObject {
  if (type === 'mcp') return { type, protocolSpecific: { ...card, ...mcpDetails(iface) } };
  // An A2A card has no place for the issuer of a bearer token, and a signed one must stay as it is.
  const authentication =
    iface.auth.issuer === undefined ? undefined : writeAuthentication(iface.auth);
  return compact({ type, protocolSpecific: card, authentication });
}
