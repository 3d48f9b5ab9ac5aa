import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { hasRole } from '@waypost/model';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden, unauthenticated } from '../http/refusal';
import type { AccessRule } from './access';
import { Authenticator } from './authenticator';
import { Throttle } from './throttle';

/**
 * Enforces each route's access rule. It is a hook rather than a guard, since Nest runs guards
 * only after it has read the body, which would let anyone upload one.
 */
@Injectable()
export class Admission implements OnModuleInit {
  constructor(
    @Inject(HttpAdapterHost) private readonly host: HttpAdapterHost,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(Throttle) private readonly throttle: Throttle,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.addHook('onRequest', (request, _reply, done) => {
      const rule = request.routeOptions.config.access;
      if (rule) this.admit(rule, request).then(() => done(), done);
      else done();
    });
    // Only with the whole body, or a few stalled uploads would hold every place.
    fastify.addHook('preHandler', (request, reply, done) => {
      if (request.routeOptions.config.access?.costly) this.throttle.takeSlot(reply.raw);
      done();
    });
  }

  private async admit(
    { role, costly, searchParameter, needsNoStore }: AccessRule,
    request: FastifyRequest,
  ): Promise<void> {
    if (costly) await this.throttle.waitTurn();
    const caller = await this.authenticator.identify(request, { needsNoStore });
    request.caller = caller;
    if (!hasRole(caller, role)) {
      throw caller.role === 'anonymous'
        ? unauthenticated('This needs a token, sent as "Authorization: Bearer <token>"')
        : forbidden(`This needs the role ${role}, and the token has the role ${caller.role}`);
    }
    if (!costly) return;
    const searches = searchParameter === undefined || searchParameter in (request.query as object);
    if (searches && caller.role === 'anonymous') await this.throttle.countAnonymous(request);
  }
}
