import { keepPreviousData } from '@tanstack/react-query';
import { MOST_SEARCH_HITS, serviceFacetSchema } from '@waypost/model';
import type { ServiceQuery } from '@waypost/model';
import { Boxes, ListFilter, Plus, SearchX, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useApi, useApiList } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { formatCount, plural } from '../../lib/format';
import { useTypedParam } from '../../lib/use-typed-param';
import { useUrlParams } from '../../lib/use-url-params';
import { ListView } from '../../shared/query-view';
import { ServiceTable } from '../../shared/service-table';
import { Button, LinkButton } from '../../ui/button';
import { SearchField } from '../../ui/fields';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Facets } from './facets';
import { useRememberSearch } from './last-search';
import { UnreadDeclarations } from './unread-declarations';
import './services.css';

const FILTERS = [
  ...serviceFacetSchema.options,
  'source',
  'unhealthy',
  'drift',
  'quarantined',
] as const;
const FLAGS = new Set(['hosted', 'unhealthy', 'drift', 'quarantined']);

/** The server checks the values, and says which is wrong when an address was mistyped. */
function queryOf(params: URLSearchParams): Partial<ServiceQuery> {
  const given = ['q', ...FILTERS].flatMap((name) => {
    const value = params.get(name)?.trim();
    return value ? [[name, FLAGS.has(name) ? value === 'true' : value]] : [];
  });
  return Object.fromEntries(given) as Partial<ServiceQuery>;
}

function describeTotal(total: number, isCapped: boolean): string {
  return isCapped && total >= MOST_SEARCH_HITS
    ? `${formatCount(MOST_SEARCH_HITS)}+ services`
    : plural(total, 'service');
}

export function ServicesView(): ReactNode {
  const [params, update] = useUrlParams();
  useRememberSearch(params);
  const search = useTypedParam('q');
  const [facetsOpen, setFacetsOpen] = useState(false);
  const mayAdd = useHasRole('owner');
  const query = queryOf(params);
  const services = useApiList('listServices', query);
  // Counting reads every match, so neither the first rows nor later pages wait for it.
  const counts = useApi(
    'listServices',
    { ...query, facets: true, limit: 1 },
    { placeholderData: keepPreviousData, enabled: services.isFetched },
  );

  const narrowed = Object.keys(query).length > 0;
  const filtered = FILTERS.some((name) => name in query);
  const clear = (): void => update(Object.fromEntries(FILTERS.map((name) => [name, ''])));
  const add = mayAdd && (
    <LinkButton to="/add-service" variant="primary" icon={Plus}>
      Add service
    </LinkButton>
  );
  const empty = narrowed ? (
    <Empty icon={SearchX} title="No service matches">
      Try other words, or fewer filters.
    </Empty>
  ) : (
    <Empty icon={Boxes} title="No services yet" action={add}>
      Agents and MCP servers show here once they are declared, or found on a source.
    </Empty>
  );

  return (
    <Page
      title="Services"
      description="Every agent and MCP server, hosted here or crawled from a source."
      actions={add}
    >
      {mayAdd && <UnreadDeclarations withListed={params.has('unread')} />}
      <div className="browser" data-facets-open={facetsOpen || null}>
        <div className="row browser-search" role="search">
          <SearchField
            label="Search services"
            placeholder="Search by name, capability or need"
            {...search}
          />
          <span className="browser-toggle">
            <Button
              icon={ListFilter}
              aria-expanded={facetsOpen}
              onPress={() => setFacetsOpen(!facetsOpen)}
            >
              Filters
            </Button>
          </span>
          {filtered && (
            <Button variant="quiet" icon={X} onPress={clear}>
              Clear filters
            </Button>
          )}
          <span className="muted small numeric" role="status">
            {services.data && describeTotal(services.data.total, narrowed && !filtered)}
          </span>
        </div>
        <Facets facets={counts.data?.facets} />
        <Panel flush>
          <ListView query={services} empty={empty}>
            {(items) => <ServiceTable services={items} />}
          </ListView>
        </Panel>
      </div>
    </Page>
  );
}
