import { parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { Binding, Health } from '@waypost/model';
import { failureOf, withCredentials } from '@waypost/outbound';
import type { Access, GuardedClient, FetchFailure } from '@waypost/outbound';
import { McpError } from './mcp/connection';
import { connectMcp } from './mcp/session';
import { pingA2a } from './a2a/ping';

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
}

const MAX_ANSWER_BYTES = 1024 * 1024;
const TRANSPORTS: Record<string, string[]> = {
  a2a: ['JSONRPC', 'HTTP+JSON'],
  mcp: ['streamable-http', 'sse'],
};

/** Any other miss means that it is down. */
const HEALTH: Record<string, Health> = {
  // These say nothing of what its callers would find.
  aborted: 'unknown',
  'address-refused': 'unknown',
  'bot-challenge': 'unknown',
  'proxy-failed': 'unknown',
  'token-failed': 'unknown',
  throttled: 'up',
  'needs-auth': 'needs-auth',
  'bad-response': 'wrong-protocol',
  'http-error': 'wrong-protocol',
  'not-found': 'wrong-protocol',
  'too-large': 'wrong-protocol',
  'wrong-protocol': 'wrong-protocol',
};

/** Asks an A2A or MCP endpoint a question in its own protocol. It changes nothing there. */
export async function probe(target: ProbeTarget, options: ProbeOptions): Promise<ProbeResult> {
  const { protocol, endpoint = '', transport } = target;
  const transports = Object.hasOwn(TRANSPORTS, protocol) ? TRANSPORTS[protocol] : undefined;
  if (!parseHttpUrl(endpoint) || !transports || (transport && !transports.includes(transport))) {
    return { state: 'unknown', detail: 'Only A2A and MCP over HTTP can be probed' };
  }
  const { miss } = await withCredentials(options, async (client) => ({
    miss: await ping({ ...target, endpoint }, client, options),
  }));
  return miss ? { state: HEALTH[miss.code] ?? 'down', detail: miss.message } : { state: 'up' };
}

/** Nothing when the endpoint answers as it should. */
export async function ping(
  target: ProbeTarget & { endpoint: string },
  client: GuardedClient,
  { outbound, timeoutMs = 5 * SECOND_MS, signal }: Omit<ProbeOptions, 'namedBy' | 'namedUrl'>,
): Promise<FetchFailure | undefined> {
  const fetch = client.fetchWith({ maxBytes: MAX_ANSWER_BYTES });
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const timer = setTimeout(end, timeoutMs);
  signal?.addEventListener('abort', end);
  try {
    signal?.throwIfAborted();
    if (target.protocol === 'a2a') return await pingA2a(target, fetch, ended.signal);
    const { version } = outbound;
    const options = { ...target, fetch, version, timeoutMs, signal: ended.signal };
    await (await connectMcp(target.endpoint, options)).close();
    return undefined;
  } catch (error) {
    if (signal?.aborted) return { code: 'aborted', message: 'The probe was called off' };
    if (ended.signal.aborted) return { code: 'timeout', message: `No answer in ${timeoutMs} ms` };
    return error instanceof McpError ? error.miss : failureOf(error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}
