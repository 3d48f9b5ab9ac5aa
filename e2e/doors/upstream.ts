import type { ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { ServiceDeclaration } from '@waypost/model';
import { startPublisher } from '@waypost/testing';

/** A bare backend: `/rpc` and `/mcp` echo the body, and `/rpc/stream` stays open and silent. */
export async function startUpstream() {
  const server = await startPublisher();
  const streams = new Set<ServerResponse>();
  for (const path of ['/rpc', '/mcp']) {
    server.handle(path, async (request, response) => response.end(await buffer(request)));
  }
  server.handle('/rpc/stream', (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    streams.add(response.once('close', () => streams.delete(response)));
  });
  const declaration = (name: string, more = {}): ServiceDeclaration => ({
    name,
    health: false,
    a2a: { url: `${server.origin}/rpc`, proxy: true, skills: [] },
    mcp: { url: `${server.origin}/mcp`, proxy: true, tools: [] },
    ...more,
  });
  return { server, streams, declaration };
}
