import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Counter, Histogram } from '@waypost/runtime';
import type { Logger, Registry } from '@waypost/runtime';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Batch } from '../batch';

export const LATENCY_BUCKETS_SECONDS = [
  0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10,
];

interface Answered {
  method: string;
  route: string;
  status: number;
  elapsedTime: number;
}

/** An ingress's own id is kept, so that its log and ours can be joined. */
export function requestId(request: IncomingMessage): string {
  const given = request.headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Gives each request its id, its metrics and its log line. Headers and queries are never logged. */
export function observeRequests(fastify: FastifyInstance, logger: Logger, metrics: Registry): void {
  const requests: Counter = new Counter({
    name: 'waypost_http_requests_total',
    help: 'Answered HTTP requests',
    labelNames: ['method', 'route', 'status'],
    registers: [metrics],
    collect: () => answered.flush(),
  });
  const durations = new Histogram({
    name: 'waypost_http_request_duration_seconds',
    help: 'Time from a request to the end of its answer',
    labelNames: ['route'],
    buckets: LATENCY_BUCKETS_SECONDS,
    registers: [metrics],
  });
  const answered = new Batch<Answered>((batch) => {
    for (const { method, route, status, elapsedTime } of batch) {
      requests.inc({ method, route, status });
      durations.observe({ route }, elapsedTime / 1000);
    }
  });

  fastify.addHook('onRequest', (request, reply, done) => {
    void reply.header('x-request-id', request.id);
    done();
  });

  fastify.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method } = request;
    const route = request.is404 ? 'none' : (request.routeOptions.url ?? 'none');
    answered.add({ method, route, status, elapsedTime });

    const level = isNotable(request, status) ? 'info' : 'debug';
    if (logger.isLevelEnabled(level)) {
      const [path] = request.url.split('?');
      const ms = Math.round(elapsedTime * 10) / 10;
      logger[level](
        { requestId: request.id, method, path, status, ms, caller: request.caller?.name },
        'request',
      );
    }
    done();
  });
}

/** Reads, anonymous searches and shed load come in floods; metrics count those. */
function isNotable({ method, caller }: FastifyRequest, status: number): boolean {
  if (status >= 400) return status !== 404 && status !== 429 && status !== 503;
  return method !== 'GET' && caller !== undefined && caller.role !== 'anonymous';
}
