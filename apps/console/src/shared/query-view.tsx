import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type { Page as ApiPage } from '@waypost/model';
import type { ComponentProps, ReactNode } from 'react';
import { formatCount } from '../lib/format';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Loading } from '../ui/states';
import { ErrorState } from './errors';

interface Waiting {
  error: Error | null;
  refetch: () => unknown;
}

/** What shows while a query has no data: that it is loading, or why it failed. */
export function Placeholder({ query }: { query: Waiting }): ReactNode {
  if (!query.error) return <Loading />;
  return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;
}

export function PagePlaceholder({
  query,
  ...page
}: { query: Waiting } & Pick<ComponentProps<typeof Page>, 'title' | 'parent'>): ReactNode {
  return (
    <Page {...page}>
      <Panel flush>
        <Placeholder query={query} />
      </Panel>
    </Page>
  );
}

interface QueryProps<T> {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}

export function QueryView<T>({ query, children }: QueryProps<T>): ReactNode {
  return query.data === undefined ? <Placeholder query={query} /> : children(query.data);
}

interface ListProps<T> {
  query: UseInfiniteQueryResult<ApiPage<T>>;
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** A list in each of its states, with a button for the next page. */
export function ListView<T>({ query, empty, children }: ListProps<T>): ReactNode {
  if (!query.data) return <Placeholder query={query} />;
  const { items, total } = query.data;
  if (items.length === 0) return empty;
  return (
    <div aria-busy={query.isPlaceholderData}>
      {children(items)}
      {query.hasNextPage && (
        <div className="row apart panel-foot">
          <span className="muted small">
            {formatCount(items.length)} of {formatCount(total)}
          </span>
          <Button isPending={query.isFetchingNextPage} onPress={() => void query.fetchNextPage()}>
            Show more
          </Button>
        </div>
      )}
    </div>
  );
}
