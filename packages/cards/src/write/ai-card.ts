import type { HostedProtocol, JsonObject, Service, Settings } from '@waypost/model';
import { SHORT_NAME } from '../conventions';
import { compact, nonEmpty } from '../json/objects';
import { didOf } from '../trust/keys';
import { descriptionOf, displayName } from './text';

interface AiCardParts {
  host: Settings['host'];
  payloads: [HostedProtocol, JsonObject][];
  createdAt: string;
  updatedAt: string;
}

/** The Unified AI Card in its first shape. */
export function writeAiCard(
  service: Service,
  { host, payloads, createdAt, updatedAt }: AiCardParts,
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
      payloads.map(([type, protocolSpecific]) => [type, { type, protocolSpecific }]),
    ),
    metadata: service.metadata,
    extensions: service.title === undefined ? undefined : { [SHORT_NAME]: service.name },
    createdAt,
    updatedAt,
  });
}
