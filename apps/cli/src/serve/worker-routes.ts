import { once } from 'node:events';
import { createServer } from 'node:http';
import type { ProcessHealth, Registry } from '@waypost/runtime';
import { listen } from './listen';
import type { Address } from './listen';

type Answer = [status: number, type: string, body: string];

/** `/healthz`, `/readyz` and `/metrics`, for a process that has no gateway to serve them. */
export async function serveWorkerRoutes(
  address: Address,
  metrics: Registry,
  health: ProcessHealth,
  ready: () => boolean,
): Promise<{ close(): Promise<void> }> {
  async function answer(path: string): Promise<Answer> {
    if (path === '/healthz')
      return health.needsRestart ? statusAnswer(503, 'needs-restart') : statusAnswer(200, 'ok');
    if (path === '/readyz')
      return ready() ? statusAnswer(200, 'ready') : statusAnswer(503, 'not-ready');
    if (path === '/metrics') return [200, metrics.contentType, await metrics.metrics()];
    return statusAnswer(404, 'not-found');
  }

  const server = createServer((request, response) => {
    void answer((request.url ?? '').replace(/\/?(\?.*)?$/, ''))
      .catch(() => statusAnswer(500, 'failed'))
      .then(([status, type, body]) => {
        response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
      });
  });
  await listen(server, address);
  return {
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function statusAnswer(code: number, status: string): Answer {
  return [code, 'application/json', JSON.stringify({ status })];
}
