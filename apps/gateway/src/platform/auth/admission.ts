import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { API_PREFIX, hasRole, operations, publicLink } from '@waypost/model';
import { setOrigin } from '@waypost/store';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { forbidden, unauthenticated } from '../http/http-error';
import { StoreMirror } from '../store-mirror';
import type { AccessRule } from './access';
import { ApiConcurrencyLimit } from './api-concurrency-limit';
import { Authenticator, tokenOf } from './authenticator';
import { CallerAddresses } from './caller-addresses';
import { anonymousAt } from './caller-key';
import { pathOf, withChallenge } from './own-resources';
import { isOpenToPlanToken, onlyForPlan } from './plan-token';
import { Throttle } from './throttle';
import { TokenWatch } from './token-watch';

/** It asks only the matcher, which has its own limit for each caller. */
const ROUTE_URL = API_PREFIX + operations.route.path;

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
    @Inject(ApiConcurrencyLimit) private readonly concurrency: ApiConcurrencyLimit,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
    @Inject(TokenWatch) private readonly tokenWatch: TokenWatch,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.addHook('onRequest', (request, reply, done) => {
      const rule = request.routeOptions.config.access;
      if (rule) this.admit(rule, reply).then(() => done(), done);
      else done();
    });
    // Only with the whole body, or a few stalled uploads would take every slot.
    fastify.addHook('preHandler', (request, reply, done) => {
      if (request.routeOptions.config.access?.costly) this.throttle.takeSlot(reply);
      done();
    });
  }

  private async admit(rule: AccessRule, reply: FastifyReply): Promise<void> {
    const { role, costly, searchParameter, needsNoStore, fromMemory } = rule;
    const { request } = reply;
    if (costly) await this.throttle.waitInQueue(request);
    const { settings } = this.mirror;
    const path = rule.isResource ? pathOf(request.url) : undefined;
    const resource = path && publicLink(settings.host.publicUrl, path);
    const caller = await this.authenticator
      .identify(request, { needsNoStore, resource, allowPlanToken: true })
      .catch((error: unknown) => {
        throw withChallenge(error, path ?? '', settings);
      });
    request.callerKey = this.addresses.keyOf(request, caller);
    request.caller = caller.role === 'anonymous' ? anonymousAt(request.callerKey) : caller;
    this.throttle.recognize(request);
    if (caller.only && !isOpenToPlanToken(request)) throw onlyForPlan();
    if (!hasRole(caller, role)) {
      throw caller.role === 'anonymous'
        ? unauthenticated('This needs a token, sent as "Authorization: Bearer <token>"')
        : forbidden(`This needs the role ${role}, and the token has the role ${caller.role}`);
    }

    const url = request.routeOptions.url ?? '';
    const isApi = url.startsWith(API_PREFIX);
    const usesStore = isApi && !fromMemory && url !== ROUTE_URL;
    if (usesStore) {
      // A token's caller is shared among its requests.
      if (caller.role !== 'anonymous') request.caller = { ...caller };
      setOrigin(request.caller, { address: this.addresses.of(request), requestId: request.id });
    }
    const searches =
      costly && (searchParameter === undefined || searchParameter in (request.query as object));
    if (caller.role === 'anonymous' && (searches || usesStore))
      await this.throttle.countAnonymous(request, searches ? 'search' : 'read');
    if (costly) this.throttle.requireRoom(request);

    const token = tokenOf(request);
    // A write that has been admitted is answered, even one that ends its own token.
    if (token && !needsNoStore && (request.method === 'GET' || !isApi || rule.callsService))
      this.tokenWatch.add(token, reply.raw, (now) => hasRole(now, caller.role), resource);
    if (usesStore) await this.concurrency.wait(reply);
  }
}
