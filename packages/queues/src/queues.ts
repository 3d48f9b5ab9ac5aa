import type { HostLimiter, Matcher } from '@waypost/model';
import type { RunningWorker } from './broker';
import type { JobQueues } from './job-queue';
import type { CountCall } from './limits/call-counter';
import type { Signals } from './signals';

/** Asks whichever matcher is serving, or throws `MatcherUnavailableError`. */
export interface MatchQueue extends Matcher {
  serve(matcher: Matcher): Promise<RunningWorker>;
}

export interface Queues extends JobQueues {
  match: MatchQueue;
  hostLimiter: HostLimiter;
  countCall: CountCall;
  signals: Signals;
  /** Whether the backend was answering a moment ago. */
  reachable(): boolean;
  /** Also ends any work that is still going on. */
  close(): Promise<void>;
}
