import type { HostedProtocol, Interface, JsonObject, Service, Settings } from '@waypost/model';
import { SHORT_NAME } from '../conventions';
import { compact, nonEmpty } from '../json/objects';
import { PROTOCOLS } from '../protocols';
import { descriptionOf, displayName } from '../protocols/card-text';
import { didOf } from '../signing/keys';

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

function writeProtocol({ protocol, iface, card }: NativeCard): JsonObject {
  return { type: protocol, ...PROTOCOLS[protocol].writeAiCardItem(iface, card) };
}
