import type { UseQueryResult } from '@tanstack/react-query';
import type { CrawlStatus, Trace } from '@waypost/model';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/queries';
import { Waterfall } from '../charts/waterfall';
import { formatDuration, plural, sentenceCase } from '../lib/format';
import { Panel } from '../ui/panel';
import { Empty } from '../ui/states';
import { ProblemList } from './problem-list';
import { QueryView } from './query-view';

function summarize({ outcome, steps, omitted, durationMs }: Trace): string {
  const count = plural(steps.length + omitted, 'step');
  const shown = omitted > 0 ? `, ${steps.length} kept` : '';
  return `${sentenceCase(outcome)} · ${count}${shown} · ${formatDuration(durationMs)}`;
}

export function CrawlProblems({ status: { problems } }: { status: CrawlStatus }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Panel title="Problems" note={problems.length}>
      <ProblemList problems={problems} />
    </Panel>
  );
}

/** How the last crawl of a source, hosted or external, went. */
export function LastCrawl({
  status,
  trace,
}: {
  status: CrawlStatus;
  trace: UseQueryResult<Trace>;
}): ReactNode {
  const noSteps = hasStatus(trace.error, 404) || trace.data?.steps.length === 0;
  return (
    <Panel title="Last crawl" note={trace.data && summarize(trace.data)} flush>
      {noSteps ? (
        <Empty
          icon={Hourglass}
          title={status.crawls === 0 ? 'The first crawl has not finished' : 'Nothing was requested'}
        >
          Each request that a crawl makes shows here, on one axis of time.
        </Empty>
      ) : (
        <QueryView query={trace}>
          {({ steps }) => <Waterfall steps={steps} problems={status.problems} />}
        </QueryView>
      )}
    </Panel>
  );
}
