import type { Caller, CallProtocol, ServiceRecord } from '@waypost/model';
import type { FetchFailure, FetchFailureCode } from '@waypost/outbound';
import { HttpError } from '../../platform/http/http-error';
import type { TraceContext } from '../../platform/tracing/trace-context';

export type { TraceContext };

export interface CallParties {
  caller: Caller;
  service: ServiceRecord;
  protocol: CallProtocol;
}

/** One use of a hosted service's capability through Waypost. */
export interface CallStart extends CallParties {
  /** By `performance.now()`. Default: now. */
  startedAt?: number;
  via: 'proxy' | 'call_tool' | 'toolset' | 'delegate' | 'try';
  /** The protocol's own, such as `tools/call` or `SendMessage`. */
  method?: string;
  /** A tool, prompt, resource or skill, as the caller named it. It need not exist. */
  capability?: string;
  /** From the request's HTTP headers. */
  trace?: TraceContext;
  /** From the message itself, which takes precedence. */
  messageTrace?: TraceContext;
}

/**
 * - `ok`
 * - `error`: the service answered, with `isError`, a JSON-RPC error or a 4xx.
 * - `failed`: a 5xx, a timeout, or a connection that broke after the request was sent.
 * - `unreachable`: no connection could be made, so nothing that the caller sent was the cause.
 * - `refused`: Waypost did not send it, for a rule or for want of credentials.
 * - `cancelled`: the caller left first, or lost its right to call.
 */
export const CALL_OUTCOMES = [
  'ok',
  'error',
  'failed',
  'unreachable',
  'refused',
  'cancelled',
] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

/** Whether the time that a call took says how fast the service is. */
export function hasDuration(outcome: CallOutcome): boolean {
  return outcome !== 'refused' && outcome !== 'cancelled';
}

export interface CallEnd {
  outcome: CallOutcome;
  /** The HTTP status of the answer. */
  status?: number;
  /** A JSON-RPC error's code, `tool_error`, or the code of a failure or refusal. Never a message. */
  errorType?: string;
}

/** These come before a connection is made. */
const UNREACHABLE = new Set<FetchFailureCode>(['dns-failed', 'tls-failed', 'unreachable']);

/** How a call ended that got no usable answer. */
export function endOfFailure({ code, status }: FetchFailure): CallEnd {
  if (code === 'address-refused') return { outcome: 'refused', errorType: code };
  const isRequestsFault = code === 'too-large' || (status !== undefined && status < 500);
  const outcome = UNREACHABLE.has(code) ? 'unreachable' : isRequestsFault ? 'error' : 'failed';
  return { outcome, status, errorType: code };
}

export function endOfRefusal(error: unknown): CallEnd {
  const { status, code = 'internal' } = error instanceof HttpError ? error : {};
  return { outcome: 'refused', status, errorType: code };
}

/** A call as it is recorded. Its `capability` is the catalog's name, or absent. */
export interface EndedCall
  extends Omit<CallStart, 'startedAt' | 'trace' | 'messageTrace'>, CallEnd {
  ms: number;
  traceId?: string;
}

export interface OpenCall {
  /** To send upstream, as headers. Without tracing, it is what the caller sent. */
  readonly trace: TraceContext;
  /** Only the first counts. It never throws, and does not wait for the store. */
  end(end: CallEnd): void;
}
