import type { Caller, HostedProtocol, ServiceRecord } from '@waypost/model';

/** W3C trace context, by its header names, which are also its keys in MCP's `params._meta`. */
export interface TraceContext {
  traceparent?: string;
  tracestate?: string;
}

/** One use of a hosted service's capability through Waypost. */
export interface CallStart {
  caller: Caller;
  service: ServiceRecord;
  protocol: HostedProtocol;
  via: 'proxy' | 'call_tool' | 'toolset' | 'delegate';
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
export type CallOutcome = 'ok' | 'error' | 'failed' | 'unreachable' | 'refused' | 'cancelled';

/** `method` and `capability` are for a caller that learns them only after the start. */
export interface CallEnd extends Pick<CallStart, 'method' | 'capability'> {
  outcome: CallOutcome;
  /** The HTTP status of the answer. */
  status?: number;
  /** A JSON-RPC error's code, `tool_error`, or the code of a failure or refusal. Never a message. */
  errorType?: string;
}

export interface OpenCall {
  /** To send upstream, as headers. Without tracing, it is what the caller sent. */
  readonly trace: TraceContext;
  /** Only the first counts. It never throws, and does not wait for the store. */
  end(end: CallEnd): void;
}
