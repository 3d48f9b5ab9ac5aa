import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { protocolName } from '../../shared/marks';
import { QueryView } from '../../shared/query-view';
import { Json } from '../../ui/code';
import { ExternalLink } from '../../ui/external-link';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';

export function Cards({ id }: { id: string }): ReactNode {
  return (
    <QueryView query={useApi('listCards', { id })}>
      {({ items }) =>
        items.length === 0 ? (
          <Panel flush>
            <Empty icon={FileX} title="It has no card">
              Waypost knows this service from a catalog entry or a live reading alone.
            </Empty>
          </Panel>
        ) : (
          items.map(({ kind, url, document }, index) => {
            const title = kind === 'ai' ? 'Unified AI Card' : `${protocolName(kind)} card`;
            return (
              <Panel key={index} title={title} note={url && <ExternalLink url={url} />}>
                <Json label={`${title} as JSON`} value={document} />
              </Panel>
            );
          })
        )
      }
    </QueryView>
  );
}
