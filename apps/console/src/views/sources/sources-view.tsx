import { sourceStateSchema } from '@waypost/model';
import type { Source } from '@waypost/model';
import { Globe, Plus, RefreshCw, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiList } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { plural, shortUrl } from '../../lib/format';
import { sourcePath } from '../../lib/paths';
import { useTypedParam } from '../../lib/use-typed-param';
import { useUrlParams } from '../../lib/use-url-params';
import { ActionButton, DialogButton } from '../../shared/actions';
import { CrawlState, isBeingRead } from '../../shared/badges';
import { ListView } from '../../shared/query-view';
import { Segmented } from '../../ui/choices';
import { SearchField } from '../../ui/fields';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { AddSourceDialog } from './source-dialogs';

const STATES = { all: 'All', ok: 'OK', failing: 'Failing', held: 'Held', pending: 'Pending' };

const COLUMNS: Column<Source>[] = [
  {
    title: 'Source',
    cell: (source) => (
      <>
        <div className="row">
          <Link to={sourcePath(source.id)} className="name-link clamp">
            {shortUrl(source.url)}
          </Link>
        </div>
        <p className="clamp muted small">{headline(source)}</p>
      </>
    ),
  },
  { title: 'State', cell: (source) => <CrawlState status={source} /> },
  { title: 'Lists', align: 'end', cell: ({ services }) => plural(services, 'service') },
  {
    title: 'Last good crawl',
    cell: ({ verifiedAt }) => (verifiedAt ? <Time at={verifiedAt} /> : 'Never'),
  },
  {
    title: 'Next',
    minor: true,
    cell: ({ dueAt, crawling }) => dueAt && !crawling && <Time at={dueAt} />,
  },
];

const REFRESH: Column<Source> = {
  title: 'Refresh',
  untitled: true,
  cell: ({ id, url }) => (
    <ActionButton
      variant="quiet"
      icon={RefreshCw}
      aria-label={`Refresh ${shortUrl(url)}`}
      run={(client) => client.refreshSource({ id })}
    />
  ),
};

function headline({ state, hold, problems, crawls }: Source): string {
  if (hold) return `The removal of ${plural(hold.services, 'service')} is held`;
  if (crawls === 0) return 'Not crawled yet';
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (state === 'failing' && errors[0]) return errors[0].message;
  const counts = Object.entries({ error: errors.length, warning: problems.length - errors.length });
  const found = counts.filter(([, count]) => count > 0).map(([kind, count]) => plural(count, kind));
  return found.length > 0 ? `Read with ${found.join(' and ')}` : 'No problems';
}

export function SourcesView(): ReactNode {
  const [params, update] = useUrlParams();
  const search = useTypedParam('q');
  const isAdmin = useHasRole('admin');
  const state = sourceStateSchema.safeParse(params.get('state')).data;
  const q = params.get('q')?.trim() || undefined;
  const sources = useApiList(
    'listSources',
    { state, q },
    { isBusy: ({ items }) => items.some(isBeingRead) },
  );

  const add = isAdmin && (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <AddSourceDialog onClose={close} />}
    >
      Add source
    </DialogButton>
  );
  const empty =
    state || q ? (
      <Empty icon={SearchX} title="No source matches">
        Try another part of its URL, or another state.
      </Empty>
    ) : (
      <Empty icon={Globe} title="No sources yet" action={add}>
        Add a partner’s domain, a catalog or an MCP registry, and its services can be searched and
        routed to beside your own.
      </Empty>
    );

  return (
    <Page
      title="Sources"
      description="Other domains, catalogs and registries that Waypost crawls."
      actions={add}
    >
      <div className="row" role="search">
        <SearchField label="Search sources" placeholder="Search by URL" {...search} />
        <Segmented
          label="State"
          options={STATES}
          value={state ?? 'all'}
          onChange={(next) => update({ state: next === 'all' ? undefined : next })}
        />
      </div>
      <Panel flush>
        <ListView query={sources} empty={empty}>
          {(items) => (
            <Table
              label="Sources"
              columns={isAdmin ? [...COLUMNS, REFRESH] : COLUMNS}
              rows={items}
              rowKey={({ id }) => id}
            />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}
