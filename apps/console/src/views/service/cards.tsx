import type { OperationOutput, ServiceRecord } from '@waypost/model';
import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { curlCommand } from '../../lib/curl';
import { useUrlParams } from '../../lib/use-url-params';
import { protocolName } from '../../shared/protocols';
import { Placeholder } from '../../shared/query-view';
import { Segmented } from '../../ui/choices';
import { Code, Json } from '../../ui/code';
import { ExternalLink } from '../../ui/external-link';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { WAYPOST_HEADERS } from './snippets/snippet';

type Card = OperationOutput<'listCards'>['items'][number];

const shortName = ({ kind }: Card): string => (kind === 'ai' ? 'Unified' : protocolName(kind));

export function Cards({ service }: { service: ServiceRecord }): ReactNode {
  const { id, hosted, visibility, quarantine } = service;
  // A link carries no token, so the browser would get a 404.
  const isLinked = !hosted || (visibility !== 'private' && !quarantine);
  const query = useApi('listCards', { id });
  const [params, update] = useUrlParams();
  const cards = query.data?.items ?? [];
  const card = cards[Number(params.get('card'))] ?? cards[0];
  if (!card) {
    return (
      <Panel flush>
        {query.data ? (
          <Empty icon={FileX} title="It has no card">
            Waypost knows this service from a catalog entry or a live reading alone.
          </Empty>
        ) : (
          <Placeholder query={query} />
        )}
      </Panel>
    );
  }
  const picker = cards.length > 1 && (
    <Segmented
      label="Card"
      options={Object.fromEntries(cards.map(shortName).entries())}
      value={String(cards.indexOf(card))}
      onChange={(next) => update({ card: next })}
    />
  );
  return (
    <Panel
      title={card.kind === 'ai' ? 'Unified AI Card' : `${shortName(card)} card`}
      note={card.url && (isLinked ? <ExternalLink url={card.url} /> : card.url)}
      actions={picker}
    >
      {card.url && !isLinked && !quarantine && (
        <Code
          label="Terminal, with a token that sees this private service"
          text={curlCommand({ url: card.url, headers: WAYPOST_HEADERS })}
        />
      )}
      <Json label="JSON" value={card.document} />
    </Panel>
  );
}
