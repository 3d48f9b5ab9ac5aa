import type { AuditEvent } from '@waypost/model';
import { CalendarX, Download, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { plural } from '../../lib/format';
import { useUrlParams } from '../../lib/use-url-params';
import { ActionButton, DialogButton } from '../../shared/actions';
import { ListView } from '../../shared/query-view';
import { LinkButton } from '../../ui/button';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { AuditFilters, filterFrom, timeFault } from './audit-filters';
import type { AuditFilter } from './audit-filters';
import { EventDialog } from './event-dialog';
import { exportEvents } from './export-events';
import './audit.css';

const COLUMNS: Column<AuditEvent>[] = [
  {
    title: 'Event',
    cell: ({ action, subject, changes = [] }) => (
      <>
        <strong>{action}</strong>
        <p className="clamp muted small">
          {subject}
          {changes.length > 0 && ` · ${changes.map(({ field }) => field).join(', ')}`}
        </p>
      </>
    ),
  },
  { title: 'Actor', cell: ({ actor }) => <span className="cell-text">{actor}</span> },
  { title: 'Team', minor: true, cell: ({ owner }) => <span className="cell-text">{owner}</span> },
  { title: 'When', cell: ({ at }) => <Time at={at} /> },
  {
    title: 'Details',
    untitled: true,
    cell: (event) => (
      <DialogButton
        aria-label={`Details of ${event.action} ${event.subject}`}
        dialog={(close) => <EventDialog event={event} onClose={close} />}
      >
        Details
      </DialogButton>
    ),
  },
];

export function AuditView(): ReactNode {
  const [params] = useUrlParams();
  const filter = filterFrom(params);
  const fault = timeFault(filter);
  return (
    <Page
      title="Audit"
      description="Who did what, from where, and when."
      actions={
        <ActionButton
          icon={Download}
          isDisabled={fault !== undefined}
          run={(client) => exportEvents(client, filter)}
          done={(count) => `Exported ${plural(count, 'event')}.`}
        >
          Export
        </ActionButton>
      }
    >
      <AuditFilters />
      <Panel flush>
        {fault ? (
          <Empty icon={CalendarX} title="That is not a time">
            {fault}.
          </Empty>
        ) : (
          <Events filter={filter} />
        )}
      </Panel>
    </Page>
  );
}

function Events({ filter }: { filter: AuditFilter }): ReactNode {
  const empty = (
    <Empty
      icon={ScrollText}
      title="No event matches"
      action={<LinkButton to="/audit">Show all</LinkButton>}
    >
      An actor, a subject and a team must match in full.
    </Empty>
  );
  return (
    <ListView query={useApiList('listAudit', filter)} empty={empty}>
      {(items) => (
        <Table label="Audit events" columns={COLUMNS} rows={items} rowKey={({ id }) => id} />
      )}
    </ListView>
  );
}
