import { MatcherUnavailableError } from '@waypost/model';
import type { Caller, Matcher } from '@waypost/model';
import { callerKeyOf } from '../platform/auth/caller-key';
import { CallerQueues } from '../platform/http/caller-queues';

/** `running` is below the backlog at which a matcher starts to refuse everyone. */
const PER_CALLER = { running: 16, waiting: 512 };

/**
 * A matcher answers in order of arrival, so one caller's flood waits here instead. Anonymous
 * callers wait twice: by address, so that one cannot crowd out the rest, and then all as one, so
 * that many addresses cannot crowd out those signed in.
 */
export function fairMatcher(matcher: Matcher): Matcher {
  const callerQueues = new CallerQueues(PER_CALLER);
  const anonymousQueue = new CallerQueues(PER_CALLER);

  function enqueue<T>(caller: Caller, ask: () => Promise<T>): Promise<T> {
    const isAnonymous = caller.role === 'anonymous';
    return queued(
      callerQueues,
      callerKeyOf(caller),
      isAnonymous ? () => queued(anonymousQueue, '', ask) : ask,
    );
  }

  async function queued<T>(queues: CallerQueues, id: string, ask: () => Promise<T>): Promise<T> {
    const release = await queues.enter(id);
    try {
      return await ask();
    } catch (error) {
      // Each queued request would wait for the same timeout, so they all fail now.
      if (error instanceof MatcherUnavailableError) queues.refuseWaiting(id, error);
      throw error;
    } finally {
      release();
    }
  }

  return {
    route: (request, caller) => enqueue(caller, () => matcher.route(request, caller)),
    search: (request, caller) => enqueue(caller, () => matcher.search(request, caller)),
    rehearse: (request, caller) => enqueue(caller, () => matcher.rehearse(request, caller)),
    groupNeeds: (needs, caller) => enqueue(caller, () => matcher.groupNeeds(needs, caller)),
  };
}
