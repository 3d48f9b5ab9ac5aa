import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import type { Core } from './platform/core.module';
import { GatewayModule } from './gateway.module';
import { limitConnections } from './platform/http/connection-limit';
import { parseJsonBodies } from './platform/http/json-body';
import { observeRequests, requestId } from './platform/http/observe-requests';
import { RefusalFilter } from './platform/http/refusal.filter';
import { createHttpServer } from './platform/http/server';
import { answerUnreadable } from './platform/http/unreadable-requests';
import { answerUnrouted } from './platform/http/unrouted';

export interface Route {
  method: string;
  /** As the router spells it, such as `/agents/:name`. */
  url: string;
}

/** Nest on Fastify, set up and not yet listening, and every route that its modules registered. */
export async function createApp(
  core: Core,
): Promise<{ app: NestFastifyApplication; routes: Route[] }> {
  const { logger, metrics } = core.backends;
  const filter = new RefusalFilter(core.errorFormats, logger);
  const options: FastifyServerOptions = {
    serverFactory: (handler) => createHttpServer(core.lane, handler),
    clientErrorHandler: answerUnreadable,
    genReqId: requestId,
    frameworkErrors: (error, _request, reply) => filter.answer(error, reply),
    // Both forms are answered directly: a redirect would name our own scheme and port.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2048 },
  };
  const adapter = new FastifyAdapter({ ...options, skipMiddie: true });

  const fastify = adapter.getInstance<FastifyInstance>();
  const routes: Route[] = [];
  fastify.addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((each) => ({ method: each, url })));
  });
  limitConnections(fastify.server, () => core.directory.settings.trustedProxies);
  observeRequests(fastify, logger, metrics);
  answerUnrouted(fastify);
  parseJsonBodies(fastify, () => core.directory.settings.limits);

  const app = await NestFactory.create<NestFastifyApplication>(GatewayModule.of(core), adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  return { app: app.useGlobalFilters(filter), routes };
}
