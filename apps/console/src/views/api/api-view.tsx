import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { useTypedParam } from '../../lib/use-typed-param';
import { PagePlaceholder } from '../../shared/query-view';
import { ExternalLink } from '../../ui/external-link';
import { SearchField } from '../../ui/fields';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { EndpointPage } from './endpoint-page';
import { MethodBadge } from './method-badge';
import { endpointsOf, OPENAPI_URL, useOpenApi } from './openapi';
import type { Endpoint } from './openapi';
import './api.css';

const TITLE = 'API reference';

export function ApiView(): ReactNode {
  const { operation } = useParams<{ operation?: string }>();
  const query = useOpenApi();
  if (!query.data) return <PagePlaceholder title={TITLE} query={query} />;

  const endpoints = endpointsOf(query.data);
  const endpoint = endpoints.find(({ id }) => id === operation);
  if (endpoint) return <EndpointPage endpoint={endpoint} document={query.data} />;
  return (
    <Page
      title={TITLE}
      description={
        <>
          Every route of version {query.data.info.version}, from{' '}
          <ExternalLink url={OPENAPI_URL}>openapi.json</ExternalLink>. Send a token as{' '}
          <code>Authorization: Bearer</code>.
        </>
      }
    >
      <Index endpoints={endpoints} />
    </Page>
  );
}

function Index({ endpoints }: { endpoints: Endpoint[] }): ReactNode {
  const search = useTypedParam('q');
  const words = search.value.toLowerCase().split(/\s+/);
  const found = endpoints.filter(({ method, path, summary, tag }) => {
    const text = `${method} ${path} ${summary} ${tag}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      <div className="row" role="search">
        <SearchField label="Search routes" {...search} />
      </div>
      {found.length === 0 && (
        <Panel flush>
          <Empty icon={SearchX} title="No route matches" />
        </Panel>
      )}
      {[...Map.groupBy(found, ({ tag }) => tag)].map(([tag, group]) => (
        <Panel key={tag} title={tag} flush>
          <div className="rows">
            {group.map(({ id, method, path, summary }) => (
              <Link key={id} to={`/api/${encodeURIComponent(id)}`} className="endpoint">
                <span>
                  <MethodBadge method={method} />
                </span>
                <code>{path}</code>
                <span className="muted small">{summary}</span>
              </Link>
            ))}
          </div>
        </Panel>
      ))}
    </>
  );
}
