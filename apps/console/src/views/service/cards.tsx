import type { OperationOutput } from '@waypost/model';
import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useUrlParams } from '../../lib/use-url-params';
import { protocolName } from '../../shared/protocols';
import { Placeholder } from '../../shared/query-view';
import { Segmented } from '../../ui/choices';
import { Json } from '../../ui/code';
import { ExternalLink } from '../../ui/external-link';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';

type Card = OperationOutput<'listCards'>['items'][number];

const shortName = ({ kind }: Card): string => (kind === 'ai' ? 'Unified' : protocolName(kind));

export function Cards({ id }: { id: string }): ReactNode {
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
      note={card.url && <ExternalLink url={card.url} />}
      actions={picker}
    >
      <Json label="JSON" value={card.document} />
    </Panel>
  );
}
