import {
  A2AError,
  ContentTypeNotSupportedError,
  isJsonRpcError,
  toJsonRpcError,
  VersionNotSupportedError,
} from '@a2a-js/sdk/errors';
import { failureOf } from '@waypost/outbound';
import { HttpError } from '../../platform/http/http-error';
import { endOfFailure, endOfRefusal } from '../record/call';
import type { CallEnd } from '../record/call';

/** A server gives these before it does any work. */
const REFUSING_STATUSES = new Set([401, 403, 415]);
const REFUSING_ERRORS = [VersionNotSupportedError, ContentTypeNotSupportedError];

/**
 * A request to an agent that got no result. Its message is stored, and so has neither an internal
 * address nor the agent's words.
 */
export class AgentFailure extends Error {
  override readonly name = 'AgentFailure';

  constructor(
    reason: string,
    /** False only when the agent provably did nothing. */
    readonly mayHaveStarted: boolean,
    readonly end: CallEnd,
    /** The agent's own answer, or Waypost's refusal. */
    readonly error?: A2AError | HttpError,
  ) {
    super(reason);
  }
}

/** What a request had got when it failed. */
export interface Progress {
  wasSent: boolean;
  /** Of the last HTTP answer. */
  status?: number;
  hasAnswered: boolean;
}

export function agentFailureOf(
  error: unknown,
  { wasSent, status, hasAnswered }: Progress,
): AgentFailure {
  if (error instanceof HttpError) {
    const isCut = wasSent && status !== 401;
    return new AgentFailure(
      error.message,
      isCut,
      isCut ? { outcome: 'cancelled' } : endOfRefusal(error),
      error,
    );
  }
  if (status !== undefined && (status >= 500 || REFUSING_STATUSES.has(status))) {
    const end: CallEnd = { outcome: status >= 500 ? 'failed' : 'error', status };
    return new AgentFailure(
      `It answered with the status ${status}`,
      hasAnswered || status >= 500,
      end,
    );
  }
  // The SDK wraps an error that comes in a stream.
  const own = [error, (error as Error | undefined)?.cause].find((one) => one instanceof A2AError);
  if (own) {
    const isRefusal = REFUSING_ERRORS.some((refusal) => own instanceof refusal);
    const errorType = String(isJsonRpcError(own) ? own.envelopeCode : toJsonRpcError(own).code);
    return new AgentFailure(
      `It answered with the error ${errorType.slice(0, 12)}`,
      hasAnswered || !isRefusal,
      { outcome: 'error', status, errorType },
      own,
    );
  }
  if (status !== undefined && status >= 300)
    return new AgentFailure(`It answered with the status ${status}`, true, {
      outcome: 'error',
      status,
    });
  const failure = failureOf(error);
  const end = endOfFailure(failure);
  const neverLeft =
    !hasAnswered && status === undefined && ['unreachable', 'refused'].includes(end.outcome);
  return new AgentFailure(
    neverLeft
      ? `It could not be reached (${failure.code})`
      : `It gave no whole answer (${failure.code})`,
    !neverLeft,
    end,
  );
}
