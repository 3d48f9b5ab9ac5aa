import { useMutation } from '@tanstack/react-query';
import type { Client } from '@waypost/client';
import type { TrialResult } from '@waypost/model';
import { useRef } from 'react';
import { api } from '../../../api/queries';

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

/** One call at a time. None is repeated by itself, since it may write. */
export function useTrial(): Trial {
  // `isPending` is drawn a moment later, and a double click is quicker than that.
  const isRunning = useRef(false);
  const { variables, data, error, isPending, mutate } = useMutation({
    mutationFn: ({ run }: TrialRequest) => run(api()),
    onSettled: () => void (isRunning.current = false),
  });
  function send(request: TrialRequest): void {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate(request);
  }
  return { sent: variables, result: data, error, isPending, send };
}
