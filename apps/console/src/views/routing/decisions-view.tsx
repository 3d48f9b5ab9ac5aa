import type { KeptDecision } from '@waypost/model';
import { History } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useApiList } from '../../api/queries';
import { decisionPath } from '../../lib/paths';
import { CertaintyBadge } from '../../shared/badges';
import { ListView } from '../../shared/query-view';
import { Status } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { RoutingPage } from './routing-page';
import { useServiceLabel } from './service-label';

const COLUMNS: Column<KeptDecision>[] = [
  {
    title: 'Need',
    cell: ({ id, request }) => (
      <Link to={decisionPath(id)} className="name-link clamp">
        {request.need}
      </Link>
    ),
  },
  { title: 'Went to', cell: (decision) => <WentTo {...decision} /> },
  { title: 'Certainty', cell: ({ certainty }) => <CertaintyBadge certainty={certainty} /> },
  {
    title: 'Confidence',
    align: 'end',
    minor: true,
    cell: ({ confidence }) => confidence.toFixed(2),
  },
  {
    title: 'Caller',
    minor: true,
    cell: ({ caller }) => <span className="cell-text">{caller}</span>,
  },
  { title: 'When', cell: ({ at }) => <Time at={at} /> },
];

function WentTo({ certainty, candidates: [best] }: KeptDecision): ReactNode {
  const labelOf = useServiceLabel();
  if (!best) return <Status>No match</Status>;
  return (
    <Status tone={certainty === 'unsure' ? 'warn' : 'good'} hint={labelOf(best)}>
      <span className="cell-text">{labelOf(best)}</span>
    </Status>
  );
}

export function DecisionsView(): ReactNode {
  const [, navigate] = useLocation();
  const [id, setId] = useState('');
  const empty = (
    <Empty
      icon={History}
      title="No decisions are kept"
      action={<LinkButton to="/routing">Route a need</LinkButton>}
    >
      Waypost keeps the decisions of signed-in callers for a set time. Anonymous ones leave no
      record.
    </Empty>
  );
  return (
    <RoutingPage>
      <Form className="ask" onSubmit={() => navigate(decisionPath(id.trim()))}>
        <TextField
          label="Decision id"
          placeholder="The id in a routing answer"
          isRequired
          value={id}
          onChange={setId}
        />
        <Button type="submit">Look up</Button>
      </Form>
      <Panel flush>
        <ListView query={useApiList('listDecisions', {})} empty={empty}>
          {(items) => (
            <Table label="Decisions" columns={COLUMNS} rows={items} rowKey={(row) => row.id} />
          )}
        </ListView>
      </Panel>
    </RoutingPage>
  );
}
