import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Ingress {
  /** With the path that it strips. */
  url: string;
  forwardTo(origin: string): void;
  stop(): Promise<void>;
}

/** Stands before a server as an ingress does: strips `prefix`, and answers 404 outside it. */
export async function startIngress(prefix: string): Promise<Ingress> {
  let upstream = '';
  const server = createServer((request, response) => {
    const { url = '', method, headers } = request;
    if (!url.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    const sent = forward(upstream + url.slice(prefix.length), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(sent).on('error', () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    forwardTo: (origin) => void (upstream = origin),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
