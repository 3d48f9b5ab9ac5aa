import type { Source } from '@waypost/model';
import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { hasStatus, pollMs, useApi } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { useRefetchOnChange } from '../../api/use-action';
import { useTrace } from '../../api/use-trace';
import { formatCount, sentenceCase, shortUrl } from '../../lib/format';
import { SOURCES, withQuery } from '../../lib/paths';
import { CrawlState, isBeingRead } from '../../shared/badges';
import { CrawlFacts } from '../../shared/crawl-facts';
import { CrawlProblems, LastCrawl } from '../../shared/last-crawl';
import { PagePlaceholder, QueryView } from '../../shared/query-view';
import { ServiceTable } from '../../shared/service-table';
import { ExternalLink } from '../../ui/external-link';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { CrawlNotice } from './crawl-notice';
import { HoldNotice } from './hold-notice';
import { SourceActions } from './source-actions';

const SHOWN_SERVICES = 5;

export function SourceView(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const source = useApi(
    'getSource',
    { id },
    { refetchInterval: ({ state }) => pollMs(isBeingRead(state.data)) },
  );
  if (!source.data || hasStatus(source.error, 404)) {
    return <PagePlaceholder title="Source" parent={SOURCES} query={source} />;
  }
  return <Details source={source.data} />;
}

function Details({ source }: { source: Source }): ReactNode {
  const trace = useTrace('getSourceTrace', source);
  const { url, every, routable, visibility, owner, headers, hold } = source;
  return (
    <Page
      title={shortUrl(url)}
      parent={SOURCES}
      badges={
        <span role="status">
          <CrawlState status={source} />
        </span>
      }
      actions={useHasRole('admin') && <SourceActions source={source} />}
    >
      {hold && <HoldNotice id={source.id} hold={hold} />}
      <CrawlNotice source={source} />
      <div className="split">
        <div className="stack">
          <CrawlProblems status={source} />
          <Services source={source} />
        </div>
        <CrawlFacts
          status={source}
          more={{
            Address: <ExternalLink url={url} />,
            Every: every,
            Routing: routable === false && 'Searchable only',
            Visibility: visibility && sentenceCase(visibility),
            Owner: owner,
            Headers: headers && Object.keys(headers).join(', '),
          }}
        />
      </div>
      <LastCrawl status={source} trace={trace} />
    </Page>
  );
}

function Services({ source }: { source: Source }): ReactNode {
  const services = useApi('listServices', { source: source.id, limit: SHOWN_SERVICES });
  useRefetchOnChange(source.crawls);

  const total = services.data?.total;
  const all = (
    <Link to={withQuery('/services', { source: source.id })} className="small">
      See all
    </Link>
  );
  return (
    <Panel
      title="Services"
      note={total && formatCount(total)}
      actions={(total ?? 0) > SHOWN_SERVICES && all}
      flush
    >
      <QueryView query={services}>
        {({ items }) =>
          items.length > 0 ? (
            <ServiceTable services={items} />
          ) : (
            <Empty icon={Boxes} title="No services from this source">
              {source.verifiedAt
                ? 'It lists none that you may see, or they are blocked.'
                : 'They show here after its first good crawl.'}
            </Empty>
          )
        }
      </QueryView>
    </Panel>
  );
}
