import { useMutation } from '@tanstack/react-query';
import { sameJson } from '@waypost/model';
import { useKept } from '../../api/use-kept';

interface Check<Input, Result> {
  run: (input: Input) => void;
  isPending: boolean;
  /** These two are absent once the input differs from the one that was checked. */
  result?: Result;
  error: Error | null;
  /** There is a result, but of another input. */
  isOutdated: boolean;
}

/** A check that runs when it is asked to, and whose answer shows only beside its own input. */
export function useCheck<Input, Result>(
  name: string,
  input: Input,
  send: (input: Input) => Promise<Result>,
): Check<Input, Result> {
  const [last, setLast] = useKept<{ input: Input; result: Result } | undefined>(name, undefined);
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: send,
    onMutate: () => setLast(undefined),
    onSuccess: (result, sent) => setLast({ input: sent, result }),
  });
  const isCurrent = last !== undefined && sameJson(last.input, input);
  return {
    run(next) {
      if (!isPending) mutate(next);
    },
    isPending,
    result: isCurrent ? last.result : undefined,
    error: sameJson(variables, input) ? error : null,
    isOutdated: last !== undefined && !isCurrent,
  };
}
