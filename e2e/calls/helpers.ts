import { buffer } from 'node:stream/consumers';
import { eventually } from '@waypost/testing';
import { MCP_CLIENTS, sseClient } from '../doors/clients';

export const READ_ONLY = { annotations: { readOnlyHint: true } };
export const MCP_HEADERS = { accept: 'application/json, text/event-stream' };

/** Each way for a stock client to speak MCP, with the server that it needs. */
export const DIALECTS = [
  { speaks: 'sessions', connect: MCP_CLIENTS.v1 },
  { speaks: 'modern', connect: MCP_CLIENTS.v2 },
  { speaks: 'sse', connect: sseClient },
] as const;

export function rpc(method, params = {}, id: any = 1) {
  return { jsonrpc: '2.0', id, method, params };
}

export function toolCall(name, input = {}, id: any = 1) {
  return rpc('tools/call', { name, arguments: input }, id);
}

/** Closes the clients after each test. */
export function useClients() {
  const clients = [];
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));
  return async (opening) => clients[clients.push(await opening) - 1];
}

export async function toolNames(client) {
  return (await client.listTools()).tools.map(({ name }) => name);
}

/** A service's usage, once it has these items. */
export function usageOf(estate, id, items) {
  return eventually(async () => {
    const usage = await estate.admin.getUsage({ id });
    expect(usage.items).toEqual(items.map((item) => expect.objectContaining(item)));
    return usage;
  });
}

/** Answers a path of the estate's publisher with what `answer` makes of the body, and keeps the bodies. */
export function bareServer(estate, url, answer) {
  const bodies = [];
  estate.publisher.handle(url, async (request, response) => {
    const body = await buffer(request);
    bodies.push(body.toString());
    await answer(response, body.toString(), request);
  });
  return bodies;
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
