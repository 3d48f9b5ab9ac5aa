import type { SeriesPoint } from '@waypost/model';
import type { ReactNode } from 'react';
import { TimeChart } from '../../charts/time-chart';
import { formatCount, formatDuration, plural } from '../../lib/format';
import { Panel } from '../../ui/panel';

type Count = 'crawlsRead' | 'crawlsUnchanged' | 'crawlsFailed' | 'queueDepth' | 'routes';

export function Activity({ series }: { series: SeriesPoint[] }): ReactNode {
  const times = series.map(({ at }) => at);
  const valuesOf = (count: Count): number[] => series.map((point) => point[count]);
  const totalOf = (count: Count): number => valuesOf(count).reduce((sum, value) => sum + value, 0);
  const totalled = (count: Count) => ({
    values: valuesOf(count),
    summary: formatCount(totalOf(count)),
  });
  const latency = (quantile: 'routeP50Ms' | 'routeP95Ms') => {
    const values = series.map((point) => point[quantile]);
    const latest = values.findLast((value) => value !== undefined);
    return { values, summary: latest === undefined ? '–' : formatDuration(latest) };
  };
  const depths = valuesOf('queueDepth');

  return (
    <div className="columns">
      <Panel title="Crawl outcomes">
        <TimeChart
          label="Crawl outcomes"
          kind="bars"
          times={times}
          format={formatCount}
          emptyText="No crawls"
          series={[
            { label: 'Read', tone: 'accent', ...totalled('crawlsRead') },
            { label: 'Unchanged', tone: 'neutral', ...totalled('crawlsUnchanged') },
            { label: 'Failed', tone: 'bad', ...totalled('crawlsFailed') },
          ]}
        />
      </Panel>
      <Panel title="Queue depth" note={`peak ${formatCount(Math.max(...depths))}`}>
        <TimeChart
          label="Queue depth"
          kind="lines"
          times={times}
          format={formatCount}
          emptyText="No job had to wait"
          series={[
            {
              label: 'Jobs',
              tone: 'violet',
              values: depths,
              summary: formatCount(depths.at(-1) ?? 0),
            },
          ]}
        />
      </Panel>
      <Panel title="Routing latency" note={plural(totalOf('routes'), 'request')}>
        <TimeChart
          label="Routing latency"
          kind="lines"
          times={times}
          format={formatDuration}
          emptyText="Nothing was routed"
          series={[
            { label: 'Median', tone: 'accent', ...latency('routeP50Ms') },
            { label: '95th percentile', tone: 'info', ...latency('routeP95Ms') },
          ]}
        />
      </Panel>
    </div>
  );
}
