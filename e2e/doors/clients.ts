import { randomUUID } from 'node:crypto';
import { Message } from '@a2a-js/sdk';
import {
  Client as ClientV2,
  StreamableHTTPClientTransport as TransportV2,
} from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export const IDENTITY = { name: 'test', version: '1' };

/** The official clients: v1 on `initialize`, and v2 held to the stateless revision. */
export const MCP_CLIENTS = {
  v1: async (url: string, headers = {}): Promise<any> => {
    const client = new ClientV1(IDENTITY);
    await client.connect(new TransportV1(new URL(url), { requestInit: { headers } }));
    return client;
  },
  v2: async (url: string, headers = {}): Promise<any> => {
    const client = new ClientV2(IDENTITY, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    await client.connect(new TransportV2(new URL(url), { requestInit: { headers } }));
    return client;
  },
};

/** The official client of the old HTTP+SSE transport. */
export async function sseClient(url: string, headers = {}): Promise<any> {
  const client = new ClientV1(IDENTITY);
  await client.connect(new SSEClientTransport(new URL(url), { requestInit: { headers } }));
  return client;
}

export function a2aMessage(parts: object[], more = {}): any {
  return {
    message: Message.fromJSON({ messageId: randomUUID(), role: 'ROLE_USER', parts, ...more }),
  };
}

export function legacyA2aMessage(text: string): any {
  const parts = [{ kind: 'text', text }];
  return { message: { kind: 'message', messageId: randomUUID(), role: 'user', parts } };
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** A GET, or with a body a POST of JSON. */
export async function ask(url: string, body?: unknown, headers = {}) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return {
    status: response.status,
    headers: response.headers,
    text,
    json: isJson && JSON.parse(text),
  };
}
