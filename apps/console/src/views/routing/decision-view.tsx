import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { ASK_ONCE, useApi } from '../../api/queries';
import { formatMoment } from '../../lib/format';
import { PagePlaceholder } from '../../shared/query-view';
import { LinkButton } from '../../ui/button';
import { Json } from '../../ui/code';
import { Facts } from '../../ui/facts';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { DecisionResult } from './decision-result';
import { playgroundPath } from './route-params';
import { TeachingReport } from './taught-notice';
import { useTeaching } from './use-teaching';

const DECISIONS = { to: '/routing/decisions', label: 'Past decisions' };

export function DecisionView(): ReactNode {
  const { id } = useParams<{ id: string }>();
  // A decision is stored off the request path, so one that was just made may take a moment.
  const query = useApi('getDecision', { id }, { ...ASK_ONCE, retry: 2, retryDelay: 700 });
  const teaching = useTeaching(query.data?.request.need ?? '');
  if (!query.data) return <PagePlaceholder title="Decision" parent={DECISIONS} query={query} />;
  const { request, caller, at } = query.data;
  return (
    <Page
      title={`“${request.need}”`}
      description="The decision as it was made. A later lesson does not change it."
      parent={DECISIONS}
      actions={
        <LinkButton to={playgroundPath(request)} icon={RotateCw}>
          Route it again
        </LinkButton>
      }
    >
      <div className="split">
        <div className="stack">
          <TeachingReport teaching={teaching} />
          <DecisionResult decision={query.data} request={request} teaching={teaching} />
        </div>
        <Panel title="Request">
          <Facts facts={{ Id: <code>{id}</code>, Caller: caller, When: formatMoment(at) }} />
          <Json label="Body" value={request} />
        </Panel>
      </div>
    </Page>
  );
}
