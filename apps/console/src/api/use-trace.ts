import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Trace } from '@waypost/model';
import { api, ASK_ONCE } from './queries';

/** The trace of the last crawl, read again whenever another crawl has finished. */
export function useTrace(
  operation: 'getSourceTrace' | 'getDeclarationTrace',
  { id, crawls }: { id: string; crawls: number },
): UseQueryResult<Trace> {
  return useQuery({
    ...ASK_ONCE,
    queryKey: [operation, id, crawls],
    queryFn: ({ signal }) => api()[operation]({ id }, { signal }),
    placeholderData: keepPreviousData,
  });
}
