import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { Outbound } from '@waypost/discovery';
import { ANONYMOUS, sameJson } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { Backends } from '../core/backends';
import { Directory } from '../core/directory';
import { storeUnavailable, unauthenticated } from '../http/refusal';
import { hashToken, isApiToken } from './api-token';
import { OidcVerifier } from './oidc-verifier';

type TokenHeader = 'waypost-authorization' | 'authorization';

export interface IdentifyOptions {
  /** Where the token may be; the first that is present counts. Default: both. */
  headers?: TokenHeader[];
  /** Do not refuse while the store is down, when what is asked for does not rest on it. */
  needsNoStore?: boolean;
}

const FIRST_ADMIN: Caller = { id: 'first-admin', name: 'admin', role: 'admin', teams: [] };

@Injectable()
export class Authenticator {
  private readonly adminHash: Buffer;
  private verifier?: OidcVerifier;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {
    this.adminHash = hashToken(backends.adminToken);
  }

  /** Anonymous without a bearer token. A token that is not valid is refused, never ignored. */
  async identify(
    request: { headers: IncomingHttpHeaders },
    { headers = ['waypost-authorization', 'authorization'], needsNoStore }: IdentifyOptions = {},
  ): Promise<Caller> {
    const token = headers
      .map((name) => bearerToken(request.headers[name]))
      .find((found) => found !== undefined);
    if (token === undefined) return ANONYMOUS;
    // Who may see what could have changed since the store was last heard from.
    if (!needsNoStore && !this.backends.store.reachable()) throw storeUnavailable();

    const hash = hashToken(token);
    if (timingSafeEqual(hash, this.adminHash)) return FIRST_ADMIN;
    const caller = isApiToken(token)
      ? await this.backends.store.tokens.callerOf(hash.toString('hex'))
      : await this.verifierOf(token)?.verify(token);
    if (!caller) throw unauthenticated('The token is unknown, expired or revoked');
    return caller;
  }

  /** Whether a token looks like one that Waypost issued. It asks nobody. */
  isOwnToken(token: string): boolean {
    return isApiToken(token) || timingSafeEqual(hashToken(token), this.adminHash);
  }

  private verifierOf(token: string): OidcVerifier | undefined {
    const { oidc } = this.directory.settings;
    if (!oidc) return undefined;
    if (!this.verifier || !sameJson(this.verifier.oidc, oidc)) {
      const client = this.outbound.clientFor({ namedBy: 'operator', url: oidc.issuer });
      this.verifier = new OidcVerifier(oidc, client.fetch);
    }
    return this.verifier.isFromIssuer(token) ? this.verifier : undefined;
  }
}

function bearerToken(header: string | string[] | undefined): string | undefined {
  return typeof header === 'string' ? /^Bearer +(.+)$/i.exec(header)?.[1] : undefined;
}
