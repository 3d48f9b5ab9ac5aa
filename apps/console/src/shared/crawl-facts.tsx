import type { CrawlStatus, Provider } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatCount } from '../lib/format';
import { Facts } from '../ui/facts';
import { Panel } from '../ui/panel';
import { Time } from '../ui/time';
import { CrawlState } from './badges';

const PROVIDERS: Record<Provider, ReactNode> = {
  file: (
    <>
      <code>waypost.yaml</code>, so change it there
    </>
  ),
  api: 'The API or the console',
  kubernetes: 'The annotations of a Kubernetes Service, so change it there',
  docker: 'The labels of a container, so change it there',
};

interface Props {
  status: CrawlStatus & { managedBy: Provider };
  more?: Record<string, ReactNode>;
}

export function CrawlFacts({ status, more }: Props): ReactNode {
  const { crawledAt, verifiedAt, dueAt, crawling, crawls, failures, managedBy } = status;
  return (
    <Panel title="Crawling">
      <Facts
        facts={{
          State: <CrawlState status={status} />,
          'Last attempt': crawledAt && <Time at={crawledAt} />,
          'Last good': verifiedAt ? <Time at={verifiedAt} /> : 'Never',
          Next: dueAt && !crawling && <Time at={dueAt} />,
          Attempts: formatCount(crawls) + (failures > 0 ? `, the last ${failures} failed` : ''),
          'Managed by': PROVIDERS[managedBy],
          ...more,
        }}
      />
    </Panel>
  );
}
