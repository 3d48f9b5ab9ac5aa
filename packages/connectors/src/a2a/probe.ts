import { randomUUID } from 'node:crypto';
import { isJsonObject } from '@waypost/model';
import { failureOfStatus, jsonOf } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Endpoint, RequestOptions } from '../connector';

const NOT_A2A: FetchFailure = { code: 'wrong-protocol', message: 'The answer is not A2A' };

/**
 * Asks for a task that does not exist. Every version has that call, it changes nothing, and only
 * a working agent answers it with the protocol's own error.
 */
export async function probeAgent(
  target: Endpoint,
  { fetch, signal }: RequestOptions,
): Promise<FetchFailure | undefined> {
  const { url, ...request } = taskRequest(target, `waypost-probe-${randomUUID()}`);
  const response = await fetch(url, { ...request, signal });
  const json = jsonOf({ body: Buffer.from(await response.arrayBuffer()) });
  const failure = failureOfStatus(response.status, Object.fromEntries(response.headers));
  if (failure.code === 'needs-auth' || response.status > 500) return failure;

  // Some agents send their JSON-RPC errors with a status of 400 or 500.
  const isA2a =
    request.method === 'POST'
      ? json?.jsonrpc === '2.0' && ('result' in json || isJsonObject(json.error))
      : json !== undefined && [400, 404, 501].includes(response.status);
  if (isA2a) return undefined;
  return response.ok ? NOT_A2A : failure;
}

function taskRequest(
  { endpoint, transport, protocolVersions = [], tenant }: Endpoint,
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
