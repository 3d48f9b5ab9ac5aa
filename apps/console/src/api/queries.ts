import {
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type {
  UseInfiniteQueryResult,
  UseQueryOptions,
  UseQueryResult,
} from '@tanstack/react-query';
import { ApiError, createClient } from '@waypost/client';
import type { CallOptions, Client } from '@waypost/client';
import type { OperationInput, OperationName, OperationOutput, Page } from '@waypost/model';
import { SERVER_URL } from '../lib/addresses';
import { currentCredentials, dropRefused, signInKey } from './token';

const POLL_MS = 10_000;
const BUSY_POLL_MS = 1000;
const PAGE_SIZE = 50;

export function api(token?: string): Client {
  return createClient({ baseUrl: SERVER_URL, ...(token ? { token } : currentCredentials()) });
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

/** Each sign-in has its own cache, so that nothing private outlives a sign-out. */
export function createQueryClient(key: string | undefined): QueryClient {
  function onError(error: Error): void {
    if (key && key === signInKey() && hasStatus(error, 401)) dropRefused(error.message);
  }
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // Waypost may be on this machine, where it answers without a network.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        refetchInterval: POLL_MS,
        retry: (failures, error) => failures < 1 && (hasStatus(error, 0) || hasStatus(error, 503)),
      },
    },
  });
}

/** How often to ask again: more often while the server is working on what is shown. */
export function pollMs(busy: boolean | undefined): number {
  return busy ? BUSY_POLL_MS : POLL_MS;
}

function call<N extends OperationName>(
  name: N,
  input: OperationInput<N>,
  options: CallOptions,
): Promise<OperationOutput<N>> {
  const method = api()[name] as (input: unknown, options: CallOptions) => Promise<unknown>;
  return method(input, options) as Promise<OperationOutput<N>>;
}

/** For an answer that should stay as it came, until the user asks again. */
export const ASK_ONCE = {
  refetchInterval: false,
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
  staleTime: Infinity,
  meta: { askOnce: true },
} as const;

/** Reads one operation of the API, and keeps the answer current. */
export function useApi<N extends OperationName>(
  name: N,
  input: OperationInput<N>,
  options?: Omit<UseQueryOptions<OperationOutput<N>>, 'queryKey' | 'queryFn'>,
): UseQueryResult<OperationOutput<N>> {
  return useQuery({
    queryKey: [name, input],
    queryFn: ({ signal }) => call(name, input, { signal }),
    ...options,
  });
}

type ListName = {
  [N in OperationName]: OperationOutput<N> extends Page<unknown> ? N : never;
}[OperationName];

/** Reads a list page by page. Its data is the first page, with the items of all that are loaded. */
export function useApiList<N extends ListName>(
  name: N,
  input: OperationInput<N>,
  { isBusy }: { isBusy?: (firstPage: OperationOutput<N>) => boolean } = {},
): UseInfiniteQueryResult<OperationOutput<N>> {
  type Answer = OperationOutput<N> & Page<unknown>;
  return useInfiniteQuery({
    queryKey: [name, 'pages', input],
    queryFn: async ({ pageParam: cursor, signal }) =>
      (await call(name, { limit: PAGE_SIZE, ...(input as object), cursor } as OperationInput<N>, {
        signal,
      })) as Answer,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => ({ ...pages[0]!, items: pages.flatMap((page) => page.items) }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => pollMs(state.data?.pages.some((page) => isBusy?.(page))),
  });
}
