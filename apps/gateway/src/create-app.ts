import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import { GatewayModule } from './gateway.module';
import { limitConnections } from './platform/http/connection-limit';
import { HttpErrorFilter } from './platform/http/http-error.filter';
import { parseJsonBodies } from './platform/http/json-body';
import { observeRequests, requestId } from './platform/http/observe-requests';
import { createHttpServer } from './platform/http/server';
import { answerUnreadable } from './platform/http/unreadable-requests';
import { answerUnrouted } from './platform/http/unrouted';
import { GatewayAdapter } from './platform/resources';
import type { Resources } from './platform/resources';

export interface Route {
  method: string;
  /** As the router spells it, such as `/agents/:name`. */
  url: string;
}

/** Nest on Fastify, set up and not yet listening, and every route that its modules registered. */
export async function createApp(
  resources: Resources,
): Promise<{ app: NestFastifyApplication; routes: Route[] }> {
  const { logger, metrics, mirror, fastPath, errorFormats } = resources;
  const filter = new HttpErrorFilter(errorFormats, logger);
  const options: FastifyServerOptions = {
    serverFactory: (handler) => createHttpServer(fastPath, handler),
    clientErrorHandler: answerUnreadable,
    genReqId: requestId,
    frameworkErrors: (error, _request, reply) => filter.answer(error, reply),
    // Both forms are answered directly: a redirect would name our own scheme and port.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2048 },
  };
  const adapter = new GatewayAdapter(resources, options);

  const fastify = adapter.getInstance<FastifyInstance>();
  const routes: Route[] = [];
  fastify.addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((each) => ({ method: each, url })));
  });
  limitConnections(fastify.server, () => mirror.settings.trustedProxies);
  observeRequests(fastify, logger, metrics);
  resources.tracer?.followRequests(fastify);
  answerUnrouted(fastify);
  parseJsonBodies(fastify, () => mirror.settings.limits);

  const app = await NestFactory.create<NestFastifyApplication>(GatewayModule, adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  return { app: app.useGlobalFilters(filter), routes };
}
