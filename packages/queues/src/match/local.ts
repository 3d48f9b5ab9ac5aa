import { MatcherUnavailableError } from '@waypost/model';
import type { Matcher } from '@waypost/model';
import type { MatchQueue } from '../queues';
import { callMatcher, forwardingMatcher } from './protocol';

/** Embedded, a matcher can only be in this process, so a request is a plain call. */
export function localMatchQueue(): MatchQueue {
  let serving: Matcher | undefined;
  return {
    ...forwardingMatcher(async (method, args) => {
      if (!serving) throw new MatcherUnavailableError('No matcher is running');
      return callMatcher(serving, method, args);
    }),
    async serve(matcher) {
      serving = matcher;
      return {
        async close() {
          if (serving === matcher) serving = undefined;
        },
      };
    },
  };
}
