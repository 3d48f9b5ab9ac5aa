import { hostedIdentifier, isJsonObject } from '@waypost/model';
import { mayManage } from '@waypost/catalog';
import type {
  Caller,
  Card,
  HostedDeclaration,
  Publication,
  ServiceRecord,
  ServiceSummary,
  Settings,
} from '@waypost/model';
import type { HostedSource } from '@waypost/store';

/** A probe's detail can name an internal address, and a change under review is not published yet. */
export function shownTo(caller: Caller, record: ServiceRecord): ServiceRecord {
  if (mayManage(caller, record)) return record;
  const health = Object.entries(record.interfaceHealth).map(
    ([key, { state, since }]) => [key, { state, since }] as const,
  );
  return {
    ...record,
    interfaceHealth: Object.fromEntries(health),
    drift:
      record.drift && caller.role === 'anonymous'
        ? { ...record.drift, differences: [] }
        : record.drift,
  };
}

export function summaryOf({
  entries: _entries,
  interfaces,
  ...record
}: ServiceRecord): ServiceSummary {
  return {
    ...record,
    interfaces: interfaces.map(({ card: _card, capabilities, ...iface }) => ({
      ...iface,
      capabilities: capabilities.map(
        ({ inputSchema: _in, outputSchema: _out, ...capability }) => capability,
      ),
    })),
  };
}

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
      document: publication ? published(protocol) : card,
    })),
  ].filter((card): card is typeof card & Card => isJsonObject(card.document));
}

export function declarationOf(source: HostedSource, { host }: Settings): HostedDeclaration {
  const { id, owner: _owner, visibility: _visibility, routable: _routable, ...status } = source;
  const { name } = source.declaration;
  return {
    ...status,
    id: name,
    name,
    identifier: hostedIdentifier(host.domain, name),
    sourceId: id,
  };
}
