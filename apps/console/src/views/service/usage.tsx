import { MAX_PAGE_SIZE } from '@waypost/model';
import type { UsageCounts, UsageItem } from '@waypost/model';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { CallsChart } from '../../charts/calls-chart';
import { formatCount, formatDuration } from '../../lib/format';
import { QueryView } from '../../shared/query-view';
import { sumUsage, USAGE_COLUMNS, useUsagePeriod } from '../../shared/usage';
import { Capped } from '../../ui/capped';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import './service.css';

const UNNAMED = 'Messages and other requests';

const PAIR_COLUMNS: Column<UsageItem>[] = [
  {
    title: 'Caller and capability',
    cell: ({ caller, teams, capability = UNNAMED }) => (
      <>
        <p className="clamp">
          <strong>{caller}</strong> <span className="muted small">{teams.join(', ')}</span>
        </p>
        <p className="clamp soft small">{capability}</p>
      </>
    ),
  },
  ...USAGE_COLUMNS,
  { title: 'Median', align: 'end', minor: true, cell: ({ p50Ms }) => duration(p50Ms) },
  { title: '95th percentile', align: 'end', minor: true, cell: ({ p95Ms }) => duration(p95Ms) },
];

const SUM_COLUMNS: Column<UsageCounts & { name: string }>[] = [
  { title: 'Name', cell: ({ name }) => <span className="clamp">{name}</span> },
  ...USAGE_COLUMNS,
];

function duration(ms: number | undefined): string {
  return ms === undefined ? '–' : formatDuration(ms);
}

export function Usage({ id }: { id: string }): ReactNode {
  const { since, periodMs, words, picker } = useUsagePeriod();
  const query = useApi('getUsage', { id, since, limit: MAX_PAGE_SIZE });
  const { items = [], total = 0 } = query.data ?? {};
  return (
    <>
      <Panel title="Calls through Waypost" note={words} actions={picker}>
        <QueryView query={query}>
          {(usage) => <CallsChart usage={usage} periodMs={periodMs} />}
        </QueryView>
      </Panel>
      {total > items.length && (
        <Notice tone="info" title="The tables are not complete">
          They count the busiest {formatCount(items.length)} of {formatCount(total)} pairs of a
          caller and a capability. The plot counts all.
        </Notice>
      )}
      {items.length > 0 && (
        <>
          <div className="columns wide">
            <Rows title="By caller" columns={SUM_COLUMNS} rows={sums(items, callerOf)} />
            <Rows
              title="By capability"
              columns={SUM_COLUMNS}
              rows={sums(items, ({ capability }) => capability ?? UNNAMED)}
            />
          </div>
          <Rows title="Who calls what" columns={PAIR_COLUMNS} rows={items} />
        </>
      )}
    </>
  );
}

/** Two teams may each have a token of one name. */
function callerOf({ caller, teams }: UsageItem): string {
  return teams.length > 0 ? `${caller} (${teams.join(', ')})` : caller;
}

function sums(
  items: UsageItem[],
  nameOf: (item: UsageItem) => string,
): (UsageCounts & { name: string })[] {
  return [...Map.groupBy(items, nameOf)]
    .map(([name, own]) => ({ name, ...sumUsage(own) }))
    .sort((a, b) => b.calls - a.calls);
}

function Rows<Row>(props: { title: string; columns: Column<Row>[]; rows: Row[] }): ReactNode {
  const { title, columns, rows } = props;
  // Two callers may share a name, so only its place tells a row from the others.
  const keyed = rows.map((row, place) => ({ ...row, key: String(place) }));
  return (
    <Panel title={title} flush>
      <div className="capped-table">
        <Capped items={keyed} first={10}>
          {(shown) => (
            <Table<(typeof keyed)[number]>
              label={title}
              columns={columns}
              rows={shown}
              rowKey={({ key }) => key}
            />
          )}
        </Capped>
      </div>
    </Panel>
  );
}
