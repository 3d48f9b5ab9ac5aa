import { Inject, Injectable } from '@nestjs/common';
import { mayReach } from '@waypost/catalog';
import { ANONYMOUS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import type { FastifyRequest } from 'fastify';
import { Authenticator, tokenOf } from '../../platform/auth/authenticator';
import { CallerAddresses } from '../../platform/auth/caller-addresses';
import { anonymousAt } from '../../platform/auth/caller-key';
import { StoreMirror } from '../../platform/store-mirror';
import { needsWaypostToken } from '../call-rules';
import { CALLER_HEADER, isIssuedFor } from './headers';
import type { ProxyPath } from './proxy-path';

export interface ProxyCaller {
  caller: Caller;
  /** The token with which it signed in. */
  token?: string;
}

/** Tells who makes a proxied request. */
@Injectable()
export class ProxyCallers {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
  ) {}

  /**
   * `Authorization` belongs to the service. Where only signed-in callers are admitted, it may have
   * Waypost's token, since that is where stock clients put one.
   */
  async identify(request: FastifyRequest, { name, protocol }: ProxyPath): Promise<ProxyCaller> {
    const own = tokenOf(request, [CALLER_HEADER]);
    if (own !== undefined)
      return {
        caller: await this.authenticator.identify(request, { headers: [CALLER_HEADER] }),
        token: own,
      };

    const token = tokenOf(request, ['authorization']);
    if (token !== undefined && this.mayBeOurs(token)) {
      // It is checked whatever the service, so that the time taken does not show a hidden one.
      const checked = await this.authenticator
        .identify(request, { headers: ['authorization'] })
        .then(
          (caller) => ({ caller }),
          (error: unknown) => ({ error }),
        );
      const hosted = this.mirror.hosted(name);
      if (hosted && needsWaypostToken(hosted, protocol)) {
        if ('caller' in checked) return { caller: checked.caller, token };
        if (mayReach(ANONYMOUS, hosted.record) && !hosted.record.quarantine) throw checked.error;
      }
    }
    return { caller: anonymousAt(this.addresses.keyOf(request, ANONYMOUS)) };
  }

  /** Such a token never goes upstream. A JWT that names other audiences too was meant for them, and passes. */
  readonly isOwnToken = (token: string): boolean =>
    this.authenticator.isOwnToken(token) || isIssuedFor(this.mirror.settings, token, 'every');

  private mayBeOurs(token: string): boolean {
    return this.authenticator.isOwnToken(token) || isIssuedFor(this.mirror.settings, token, 'some');
  }
}
