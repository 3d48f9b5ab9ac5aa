/** W3C trace context, by its header names, which are also its keys in MCP's `params._meta`. */
export type TraceContext = { traceparent?: string; tracestate?: string };

const TRACEPARENT = /^[\da-f]{2}-[\da-f]{32}-[\da-f]{16}-[\da-f]{2}$/;
const TRACESTATE = /^[ -~]{1,512}$/;

/** Callers can put any value there, and what is given here is safe to send as headers. */
export function traceContextIn(carrier?: {
  traceparent?: unknown;
  tracestate?: unknown;
}): TraceContext | undefined {
  const { traceparent, tracestate } = carrier ?? {};
  if (typeof traceparent !== 'string' || !TRACEPARENT.test(traceparent)) return undefined;
  return typeof tracestate === 'string' && TRACESTATE.test(tracestate)
    ? { traceparent, tracestate }
    : { traceparent };
}

export function traceIdOf({ traceparent }: TraceContext): string | undefined {
  return traceparent?.slice(3, 35);
}
