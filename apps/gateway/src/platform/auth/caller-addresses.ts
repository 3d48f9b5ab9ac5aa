import type { IncomingMessage } from 'node:http';
import type { BlockList } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { addressList, callerAddress, rateKey } from '../http/caller-address';
import { StoreMirror } from '../store-mirror';

/** Tells where a request comes from, by the `trustedProxies` of the moment. */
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

  /** Whose share a request takes. Its address counts until its caller is known. */
  keyOf(request: FastifyRequest, caller = request.caller): string {
    return request.callerKey ?? caller?.id ?? rateKey(this.of(request));
  }
}
