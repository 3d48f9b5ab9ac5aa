import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

/** By name: a description, and the zod schema or shape of its input. */
export type Tools = Record<string, [description: string, input: any]>;

export function mcpServerOf(tools: Tools): McpServer {
  const server = new McpServer({ name: 'tools', version: '1.0.0' });
  for (const [name, [description, inputSchema]] of Object.entries(tools))
    server.registerTool(name, { description, inputSchema }, () => ({ content: [] }));
  return server;
}

/** Serves each set of tools at `/NAME/mcp` and each document at `/NAME`. Both may change meanwhile. */
export async function startSite(servers: Record<string, Tools>, documents: Record<string, object>) {
  async function answer(request, response) {
    const [, name, rest] = request.url.split('/');
    if (documents[name]) {
      response.writeHead(200, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify(documents[name]));
    }
    if (!servers[name] || rest !== 'mcp') return void response.writeHead(404).end();
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await mcpServerOf(servers[name]).connect(transport);
    await transport.handleRequest(request, response);
  }
  const site = createServer((request, response) => void answer(request, response));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
    stop: () => site.close().closeAllConnections(),
  };
}
