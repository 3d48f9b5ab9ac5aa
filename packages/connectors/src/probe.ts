import { parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { Binding, Health } from '@waypost/model';
import { failureOf, withCredentials } from '@waypost/outbound';
import type { Access, FetchFailure, FetchFailureCode, GuardedClient } from '@waypost/outbound';
import { ConnectorError } from './connector';
import type { Connector, Endpoint } from './connector';
import { connectorFor } from './connectors';

export interface ProbeTarget extends Partial<Binding> {
  protocol: string;
}

export interface ProbeOptions extends Access {
  /** Default: five seconds. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface ProbeResult {
  state: Health;
  detail?: string;
  /** It may only be slow. */
  timedOut?: true;
}

const MAX_ANSWER_BYTES = 1024 * 1024;

/** Any other failure means that the service is down. */
const HEALTH: Partial<Record<FetchFailureCode, Health>> = {
  // These say nothing of what its callers would find.
  aborted: 'unknown',
  'address-refused': 'unknown',
  'bot-challenge': 'unknown',
  'proxy-failed': 'unknown',
  'token-failed': 'unknown',
  throttled: 'up',
  'needs-auth': 'needs-auth',
  'bad-encoding': 'wrong-protocol',
  'bad-response': 'wrong-protocol',
  'http-error': 'wrong-protocol',
  'not-found': 'wrong-protocol',
  'too-large': 'wrong-protocol',
  'wrong-protocol': 'wrong-protocol',
};

/** Finds an endpoint's health, with a request in its own protocol that changes nothing. */
export async function probe(target: ProbeTarget, options: ProbeOptions): Promise<ProbeResult> {
  const { protocol, endpoint = '', transport } = target;
  const connector = connectorFor(protocol);
  if (
    !parseHttpUrl(endpoint) ||
    !connector ||
    (transport && !connector.probeTransports.includes(transport))
  ) {
    return { state: 'unknown', detail: 'Only A2A, MCP and OpenAPI over HTTP can be probed' };
  }
  const { failure } = await withCredentials(options, async (client) => ({
    failure: await probeWith(connector, { ...target, endpoint }, client, options),
  }));
  if (failure?.code === 'timeout') {
    const detail = `${failure.message}. If it is only slow, raise health.timeout`;
    return { state: 'down', detail, timedOut: true };
  }
  return failure
    ? { state: HEALTH[failure.code] ?? 'down', detail: failure.message }
    : { state: 'up' };
}

/** One probe through the given client. Nothing when the endpoint answers as it should. */
export async function probeWith(
  connector: Connector,
  target: Endpoint,
  client: GuardedClient,
  { outbound, timeoutMs = 5 * SECOND_MS, signal }: Omit<ProbeOptions, 'namedBy' | 'namedUrl'>,
): Promise<FetchFailure | undefined> {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const timer = setTimeout(end, timeoutMs);
  signal?.addEventListener('abort', end);
  try {
    signal?.throwIfAborted();
    return await connector.probe(target, {
      fetch: client.fetchWith({ maxBytes: MAX_ANSWER_BYTES }),
      client: { stream: (address, request) => client.stream(address, request, MAX_ANSWER_BYTES) },
      maxBytes: MAX_ANSWER_BYTES,
      version: outbound.version,
      timeoutMs,
      signal: ended.signal,
    });
  } catch (error) {
    if (signal?.aborted) return { code: 'aborted', message: 'The probe was cancelled' };
    if (ended.signal.aborted) return { code: 'timeout', message: `No answer in ${timeoutMs} ms` };
    return error instanceof ConnectorError ? error.failure : failureOf(error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}
