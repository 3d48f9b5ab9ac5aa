import { useMutation, useMutationState, useQueryClient } from '@tanstack/react-query';
import type { MutationState } from '@tanstack/react-query';
import type { Client } from '@waypost/client';
import type { TrialResult } from '@waypost/model';
import { api } from '../../../api/queries';

const KEEP_MS = 3_600_000;

export interface TrialRequest {
  /** Says what `input` is, as in "Arguments of convert". */
  label: string;
  input: string;
  run: (client: Client) => Promise<TrialResult>;
}

export interface Trial {
  /** The request that `result` or `error` answers. */
  sent?: TrialRequest;
  result?: TrialResult;
  error: Error | null;
  isPending: boolean;
  send: (request: TrialRequest) => void;
}

/**
 * One call at a time. None is repeated by itself, since it may write. The last call of each name is
 * read from the cache, so its answer is there for someone who looked at another tab meanwhile.
 */
export function useTrial(name: string): Trial {
  const queries = useQueryClient();
  const filters = { mutationKey: ['trial', name] };
  const { mutate } = useMutation({
    ...filters,
    mutationFn: ({ run }: TrialRequest) => run(api()),
    gcTime: KEEP_MS,
  });
  const last = useMutationState<MutationState<TrialResult, Error, TrialRequest>>({ filters }).at(
    -1,
  );
  return {
    sent: last?.variables,
    result: last?.data,
    error: last?.error ?? null,
    isPending: last?.status === 'pending',
    send(request) {
      // `isPending` is drawn a moment later, and a double click is quicker than that.
      if (!queries.isMutating(filters)) mutate(request);
    },
  };
}
