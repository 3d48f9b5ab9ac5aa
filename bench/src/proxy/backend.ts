import { once } from 'node:events';
import { createServer } from 'node:http';
import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Backend {
  origin: string;
  streams: Set<ServerResponse>;
  close(): void;
}

const RESULT = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  result: { content: [{ type: 'text', text: 'x'.repeat(1000) }] },
});

/** Answers a POST with a tool's result, and a GET with a stream that stays open. */
export async function startBackend(): Promise<Backend> {
  const streams = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    if (request.method === 'GET') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      streams.add(response.once('close', () => streams.delete(response)));
      return;
    }
    const headers = { 'content-type': 'application/json', 'content-length': RESULT.length };
    request.resume().once('end', () => response.writeHead(200, headers).end(RESULT));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    streams,
    close: () => server.close().closeAllConnections(),
  };
}
