import type { IncomingMessage } from 'node:http';
import type { BlockList } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { addressList, callerAddress, rateKey } from '../http/caller-address';
import { StoreMirror } from '../store-mirror';

/** Tells where a request comes from, by the current `trustedProxies`. */
@Injectable()
export class CallerAddresses {
  private trustedProxies: BlockList;

  constructor(@Inject(StoreMirror) mirror: StoreMirror) {
    this.trustedProxies = addressList(mirror.settings.trustedProxies);
    mirror.onChange(({ settings }) => {
      if (settings) this.trustedProxies = addressList(mirror.settings.trustedProxies);
    });
  }

  of({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): string {
    const forwardedFor = String(headers['x-forwarded-for'] ?? '');
    return callerAddress(socket.remoteAddress ?? '', forwardedFor, this.trustedProxies);
  }

  /**
   * The key of the limits for each caller. It is the request's address until the caller is
   * identified.
   */
  keyOf(request: FastifyRequest, caller = request.caller): string {
    return request.callerKey ?? caller?.id ?? rateKey(this.of(request));
  }
}
