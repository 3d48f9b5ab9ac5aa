import { keepPreviousData } from '@tanstack/react-query';
import { publicLink } from '@waypost/model';
import type { Overview, Ranking } from '@waypost/model';
import type { ReactNode } from 'react';
import { pollMs, useApi } from '../../api/queries';
import { useHasRole, useSession } from '../../api/session';
import { formatCount, sentenceCase } from '../../lib/format';
import { useUrlParams } from '../../lib/use-url-params';
import { Placeholder } from '../../shared/query-view';
import { Segmented } from '../../ui/choices';
import { ExternalLink } from '../../ui/external-link';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Stats } from '../../ui/stats';
import { Activity } from './activity';
import { FirstSteps } from './first-steps';
import { NeedsAttention } from './needs-attention';
import { OwnServices } from './own-services';
import { RecentChanges } from './recent-changes';
import { SystemProblems } from './system-problems';
import './overview.css';

const PERIODS = { '1h': 'Hour', '24h': 'Day', '7d': 'Week' };

const RANKING_NOTES: Record<Ranking, string> = {
  lexical: 'Words only, with no model',
  loading: 'The model is loading',
  hybrid: 'Words and meaning',
};

export function OverviewView(): ReactNode {
  const { host } = useSession();
  const isOwner = useHasRole('owner');
  const [params, update] = useUrlParams();
  const period = (['24h', '7d'] as const).find((one) => one === params.get('period')) ?? '1h';
  const overview = useApi('getOverview', { window: period }, { placeholderData: keepPreviousData });

  return (
    <Page
      title="Overview"
      description={
        <>
          {host.name} publishes{' '}
          <ExternalLink url={publicLink(host.publicUrl, '/.well-known/ai-catalog.json')}>
            its catalog
          </ExternalLink>{' '}
          as {host.domain}.
        </>
      }
    >
      {overview.data ? (
        <>
          <SystemProblems warnings={overview.data.warnings} />
          {isBlank(overview.data) ? (
            <FirstSteps />
          ) : isOwner ? (
            <OwnServices>
              <NeedsAttention overview={overview.data} />
            </OwnServices>
          ) : (
            <NeedsAttention overview={overview.data} />
          )}
          <h2 className="activity-head">The catalog</h2>
          <Counts counts={overview.data.counts} />
          {overview.data.series.length > 0 && (
            <>
              <div className="row apart activity-head">
                <h2>Activity</h2>
                <Segmented
                  label="Period of the plots"
                  options={PERIODS}
                  value={period}
                  onChange={(next) => update({ period: next })}
                />
              </div>
              <Activity series={overview.data.series} />
            </>
          )}
          <RecentChanges />
        </>
      ) : (
        <Panel flush>
          <Placeholder query={overview} />
        </Panel>
      )}
    </Page>
  );
}

function isBlank({ counts, attention }: Overview): boolean {
  return counts.services + counts.sources + attention.length === 0;
}

function Counts({ counts }: Pick<Overview, 'counts'>): ReactNode {
  const { data: status } = useApi(
    'getStatus',
    {},
    { refetchInterval: ({ state }) => pollMs(!!state.data?.pending) },
  );
  return (
    <Stats
      stats={[
        {
          label: 'Services',
          value: formatCount(counts.services),
          note: `${formatCount(counts.hosted)} hosted here`,
          to: '/services',
        },
        {
          label: 'Sources',
          value: formatCount(counts.sources),
          note: 'Crawled elsewhere',
          to: '/sources',
        },
        {
          label: 'Pending',
          value: status ? formatCount(status.pending) : '–',
          note: 'Crawls and changes',
        },
        {
          label: 'Ranking',
          value: status ? sentenceCase(status.ranking) : '–',
          note: status && RANKING_NOTES[status.ranking],
          to: '/routing',
        },
      ]}
    />
  );
}
