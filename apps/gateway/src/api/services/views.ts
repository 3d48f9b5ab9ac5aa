import { hostedIdentifier, isJsonObject } from '@waypost/model';
import type { Card, HostedDeclaration, Publication, ServiceRecord, Settings } from '@waypost/model';
import type { HostedSource } from '@waypost/store';

/** A hosted service's cards as they are published, or an external one's as they were read. */
export function cardsOf(record: ServiceRecord, publication?: Publication): Card[] {
  const published = (kind: string): unknown => {
    const text = publication?.cards[kind as keyof Publication['cards']];
    return text && JSON.parse(text);
  };
  return [
    { kind: 'ai', url: record.cardUrl, document: published('ai') },
    ...record.interfaces.map(({ protocol, cardUrl, card }) => ({
      kind: protocol,
      url: cardUrl,
      // A skill is published as text, which its card contains.
      document: publication && protocol !== 'skill' ? published(protocol) : card,
    })),
  ].filter((card): card is typeof card & Card => isJsonObject(card.document));
}

export function declarationOf(source: HostedSource, { host }: Settings): HostedDeclaration {
  const {
    id,
    owner: _owner,
    visibility: _visibility,
    routable: _routable,
    ttl,
    ...status
  } = source;
  const { name } = source.declaration;
  return {
    ...status,
    declaration: { ...source.declaration, ttl },
    id: name,
    name,
    identifier: hostedIdentifier(host.domain, name),
    sourceId: id,
  };
}
