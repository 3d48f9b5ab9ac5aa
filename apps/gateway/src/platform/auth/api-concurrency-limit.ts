import { Inject, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { CallerQueues } from '../http/caller-queues';
import { incompleteBody } from '../http/http-error';
import { whenClosed } from '../http/when-closed';
import { CallerAddresses } from './caller-addresses';

const PER_CALLER = { running: 16, waiting: 2048 };

/** Keeps one caller's API requests from filling the store's connections, or memory with answers. */
@Injectable()
export class ApiConcurrencyLimit {
  private readonly queues = new CallerQueues(PER_CALLER);
  private readonly handling = new WeakMap<FastifyRequest, unknown>();

  /** The hook is added here because Nest registers routes before it calls `onModuleInit`. */
  constructor(
    @Inject(HttpAdapterHost) host: HttpAdapterHost,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
  ) {
    const { handling } = this;
    host.httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
      if (!route.config?.access) return;
      const { handler } = route;
      route.handler = function (request, reply) {
        const work = handler.call(this, request, reply);
        handling.set(request, work);
        return work;
      };
    });
  }

  /**
   * A request counts until both its response and its handler have ended, so disconnecting frees no
   * slot.
   */
  async wait(reply: FastifyReply): Promise<void> {
    const { request, raw } = reply;
    // Separate queues, so that a caller's slow inspections, calls or uploads do not delay its own reads.
    const { costly, callsService } = request.routeOptions.config.access ?? {};
    const kind =
      request.method === 'GET' ? 'read' : costly ? 'check' : callsService ? 'call' : 'write';
    const release = await this.queues.enter(`${kind} ${this.addresses.keyOf(request)}`);
    whenClosed(raw, () => void Promise.resolve(this.handling.get(request)).then(release, release));
    if (raw.closed) throw incompleteBody();
  }
}
