import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { QueryClient, UseMutationResult } from '@tanstack/react-query';
import type { Client } from '@waypost/client';
import { useEffect, useRef } from 'react';
import { api, ASK_ONCE } from './queries';

/** A gateway shows a write once it has read the log, and a refresh takes a moment to end. */
const REFETCH_AFTER_MS = [0, 750, 2500];

function refetchSoon(queries: QueryClient): void {
  const invalidate = (): void =>
    void queries.invalidateQueries(
      { predicate: ({ meta }) => meta !== ASK_ONCE.meta },
      { cancelRefetch: false },
    );
  for (const delayMs of REFETCH_AFTER_MS) setTimeout(invalidate, delayMs);
}

/** Writes through the API, then reads again whatever is on screen. One write runs at a time. */
export function useAction<Result>(
  run: (client: Client) => Promise<Result>,
  handlers: { onSuccess?: (result: Result) => void; onError?: (error: Error) => void },
): UseMutationResult<Result, Error, void> {
  const queries = useQueryClient();
  // `isPending` is drawn a moment later, and a double click is quicker than that.
  const isRunning = useRef(false);
  const mutation = useMutation({
    mutationFn: () => run(api()),
    ...handlers,
    onSettled() {
      isRunning.current = false;
      refetchSoon(queries);
    },
  });
  return {
    ...mutation,
    mutate(...options) {
      if (isRunning.current) return;
      isRunning.current = true;
      mutation.mutate(...options);
    },
  };
}

/** Reads again whatever is on screen when the server has done something, such as finish a crawl. */
export function useRefetchOnChange(count: number | undefined): void {
  const queries = useQueryClient();
  const seen = useRef(count);
  useEffect(() => {
    if (seen.current !== count) refetchSoon(queries);
    seen.current = count;
  }, [queries, count]);
}
