import { Inject, Module } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { CALL_PROTOCOLS } from '@waypost/model';
import type { FastifyInstance } from 'fastify';
import { AuthModule } from '../../platform/auth/auth.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { CallGateModule } from '../call-gate.module';
import { Forwarder } from './forwarder';
import { ProtectedResourceController } from './protected-resource.controller';
import { ServiceProxy } from './proxy';
import { ProxyCallers } from './proxy-callers';
import { ProxyTargets } from './proxy-targets';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

@Module({
  imports: [PlatformModule, StoreModule, AuthModule, CallGateModule],
  controllers: [ProtectedResourceController],
  providers: [Forwarder, ProxyCallers, ProxyTargets, ServiceProxy],
})
export class ProxyModule implements OnModuleInit {
  constructor(
    @Inject(HttpAdapterHost) private readonly host: HttpAdapterHost,
    @Inject(ServiceProxy) private readonly proxy: ServiceProxy,
  ) {}

  /** The work is done in `onRequest`, before any parser has touched the body. */
  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    const urls = CALL_PROTOCOLS.flatMap((protocol) => [
      `/agents/:name/${protocol}`,
      `/agents/:name/${protocol}/*`,
    ]);
    for (const url of urls) {
      fastify.route({
        method: METHODS,
        url,
        onRequest: (request, reply, done) => void this.proxy.handle(request, reply).catch(done),
        handler: (_request, reply) => reply.callNotFound(),
      });
    }
  }
}
