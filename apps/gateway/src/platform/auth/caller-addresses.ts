import type { IncomingMessage } from 'node:http';
import type { BlockList } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Directory } from '../directory';
import { addressList, callerAddress, rateKey } from '../http/caller-address';

/** Tells where a request comes from, by the `trustedProxies` of the moment. */
@Injectable()
export class CallerAddresses {
  private trustedProxies: BlockList;

  constructor(@Inject(Directory) directory: Directory) {
    this.trustedProxies = addressList(directory.settings.trustedProxies);
    directory.onChange(({ settings }) => {
      if (settings) this.trustedProxies = addressList(directory.settings.trustedProxies);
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
