import { randomUUID } from 'node:crypto';
import { isJsonObject } from '@waypost/model';
import type { Binding } from '@waypost/model';
import { jsonOf, missOfStatus } from '@waypost/outbound';
import type { Fetch, FetchFailure } from '@waypost/outbound';

export type A2aTarget = Partial<Binding> & { endpoint: string };

const NOT_A2A = { code: 'wrong-protocol', message: 'The answer is not A2A' };

/**
 * Asks for a task that does not exist. Every version has that call, it changes nothing, and only
 * a working agent can say no to it in the protocol's own form.
 */
export async function pingA2a(
  target: A2aTarget,
  fetch: Fetch,
  signal: AbortSignal,
): Promise<FetchFailure | undefined> {
  const { url, ...request } = taskRequest(target, `waypost-probe-${randomUUID()}`);
  const response = await fetch(url, { ...request, signal });
  const json = jsonOf({ body: Buffer.from(await response.arrayBuffer()) });
  const miss = missOfStatus(response.status, Object.fromEntries(response.headers));
  if (miss.code === 'needs-auth' || response.status > 500) return miss;

  // Some agents send their JSON-RPC errors with a status of 400 or 500.
  const speaks =
    request.method === 'POST'
      ? json?.jsonrpc === '2.0' && ('result' in json || isJsonObject(json.error))
      : json !== undefined && [400, 404, 501].includes(response.status);
  if (speaks) return undefined;
  return response.ok ? NOT_A2A : miss;
}

function taskRequest(
  { endpoint, transport, protocolVersions = [], tenant }: A2aTarget,
  id: string,
): { url: string; method: string; headers: Record<string, string>; body?: string } {
  const current = protocolVersions.some((version) => !version.startsWith('0.'));
  const headers = { accept: 'application/json', ...(current && { 'a2a-version': '1.0' }) };
  if (transport === 'HTTP+JSON') {
    const url = new URL(endpoint);
    const prefix = current ? tenant && encodeURIComponent(tenant) : 'v1';
    url.pathname = [url.pathname.replace(/\/$/, ''), ...(prefix ? [prefix] : []), 'tasks', id].join(
      '/',
    );
    return { url: url.href, method: 'GET', headers };
  }
  const method = current ? 'GetTask' : 'tasks/get';
  return {
    url: endpoint,
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { id, tenant } }),
  };
}
