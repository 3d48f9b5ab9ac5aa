import { useMutation } from '@tanstack/react-query';
import { api } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { teach } from './teach';
import type { Answer, Taught } from './teach';

export interface Teaching {
  teach: (answer: Answer) => void;
  /** The answer that is being taught. */
  pending?: Answer;
  taught?: Taught;
  error: Error | null;
}

/**
 * Teaches one need, and reports only on that need. It is absent for an anonymous caller. `reroute`
 * is awaited, so that the report never stands beside a decision from before the lesson.
 */
export function useTeaching(need: string, reroute?: () => Promise<unknown>): Teaching | undefined {
  const { mutate, variables, isPending, data, error } = useMutation({
    async mutationFn(wish: { need: string; answer: Answer }) {
      const taught = await teach(api(), [wish.need], wish.answer);
      if (taught.inEffect) await reroute?.();
      return taught;
    },
  });
  if (!useHasRole('reader')) return undefined;
  const start = (answer: Answer): void => mutate({ need, answer });
  if (variables?.need !== need) return { teach: start, error: null };
  return { teach: start, pending: isPending ? variables.answer : undefined, taught: data, error };
}
