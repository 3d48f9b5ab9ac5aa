import type { ServiceUsage, UsageByService } from '@waypost/model';
import { Boxes, GitCompare, Plus, ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { CallsChart } from '../../charts/calls-chart';
import { formatCount, plural } from '../../lib/format';
import { servicePath, withQuery } from '../../lib/paths';
import { useUrlParams } from '../../lib/use-url-params';
import { HealthStatus } from '../../shared/badges';
import { Placeholder } from '../../shared/query-view';
import { sumUsage, USAGE_COLUMNS, useUsagePeriod } from '../../shared/usage';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Stats } from '../../ui/stats';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import './overview.css';

const FIRST = 8;
const MOST = 200;

const COLUMNS: Column<ServiceUsage>[] = [
  {
    title: 'Service',
    cell: ({ id, title, awaitsReview, quarantined }) => (
      <div className="row">
        <Link to={servicePath(id, awaitsReview ? '' : 'usage')} className="name-link clamp">
          {title ?? id}
        </Link>
        {title && title.toLowerCase() !== id && <code className="clamp muted">{id}</code>}
        {quarantined && (
          <Badge tone="bad" icon={ShieldBan}>
            Quarantined
          </Badge>
        )}
        {awaitsReview && (
          <Badge tone="warn" icon={GitCompare}>
            Awaits review
          </Badge>
        )}
      </div>
    ),
  },
  { title: 'Owner', minor: true, cell: ({ owner }) => <span className="cell-text">{owner}</span> },
  { title: 'Health', cell: ({ health }) => <HealthStatus health={health} /> },
  ...USAGE_COLUMNS,
];

/** The services of the caller's teams, or for an admin all that are hosted. `children` go before the plot. */
export function OwnServices({ children }: { children: ReactNode }): ReactNode {
  const isAdmin = useSession().role === 'admin';
  const [params, update] = useUrlParams();
  const isLong = params.has('all');
  const { since, periodMs, words, picker } = useUsagePeriod();
  const query = useApi('listUsage', { since, limit: MOST });
  const usage = query.data;
  const title = isAdmin ? 'Hosted services' : 'Your services';
  const shown = usage?.items.slice(0, isLong ? MOST : FIRST) ?? [];
  const add = (
    <LinkButton to="/add-service" icon={Plus}>
      Add service
    </LinkButton>
  );

  return (
    <>
      <div className="row apart activity-head">
        <h2>{title}</h2>
        {picker}
      </div>
      {!usage || usage.total === 0 ? (
        <Panel flush>
          {usage ? (
            <Empty
              icon={Boxes}
              title={isAdmin ? 'No service is hosted yet' : 'Your teams have no service yet'}
              action={add}
            >
              The health, calls and errors of each show here.
            </Empty>
          ) : (
            <Placeholder query={query} />
          )}
        </Panel>
      ) : (
        <>
          <Totals usage={usage} words={words} />
          <Panel flush>
            <Table label={title} columns={COLUMNS} rows={shown} rowKey={({ id }) => id} />
            {usage.total > FIRST && (
              <div className="row apart panel-foot">
                <span className="muted small">
                  {formatCount(shown.length)} of {formatCount(usage.total)}, those in trouble first
                </span>
                <Button onPress={() => update({ all: isLong ? undefined : 'true' })}>
                  {isLong ? 'Show fewer' : 'Show more'}
                </Button>
              </div>
            )}
          </Panel>
        </>
      )}
      {children}
      {usage && usage.total > 0 && (
        <Panel title="Calls through Waypost" note={words}>
          <CallsChart usage={usage} periodMs={periodMs} />
        </Panel>
      )}
    </>
  );
}

function Totals({ usage, words }: { usage: UsageByService; words: string }): ReactNode {
  const { role, teams } = useSession();
  const { total, unhealthy, awaitingReview } = usage;
  const { calls, errors } = sumUsage(usage.hours);
  const proposed = useApi('listLessons', { state: 'proposed', limit: 1 }).data?.total;
  // The list takes one owner, so for several teams it could not show just what is counted.
  const listOf = (filter: Record<string, string>): string | undefined =>
    role === 'admin' || teams.length === 1
      ? withQuery('/services', {
          hosted: 'true',
          ...(role !== 'admin' && { owner: teams[0]! }),
          ...filter,
        })
      : undefined;
  return (
    <Stats
      stats={[
        {
          label: 'Down',
          value: formatCount(unhealthy),
          note: `of ${plural(total, 'service')}`,
          tone: unhealthy > 0 ? 'bad' : undefined,
          to: listOf({ unhealthy: 'true' }),
        },
        {
          label: 'Calls',
          value: formatCount(calls),
          note: `${plural(errors, 'error')} ${words}`,
        },
        {
          label: 'Changes',
          value: formatCount(awaitingReview),
          note: 'Waiting for review',
          tone: awaitingReview > 0 ? 'warn' : undefined,
          to: listOf({ drift: 'true' }),
        },
        {
          label: 'Lessons',
          value: proposed === undefined ? '–' : formatCount(proposed),
          note: 'Proposed, not confirmed',
          tone: proposed ? 'warn' : undefined,
          to: '/routing/lessons',
        },
      ]}
    />
  );
}
