import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { ANONYMOUS, sameJson } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { SecretBox, TokensRepository } from '@waypost/store';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { HttpError, storeUnavailable, unauthenticated } from '../http/http-error';
import { ADMIN_TOKEN, LOGGER, STORE_REACHABLE } from '../injection-tokens';
import { StoreMirror } from '../store-mirror';
import { hashToken, isApiToken } from './api-token';
import { oidcWarnings } from './oidc-claims';
import { isSessionToken, sessionCaller } from './oidc-session-token';
import { OidcVerifier, unknownTokenMessage } from './oidc-verifier';
import { onlyForPlan } from './plan-token';
import { Throttle } from './throttle';
import { TokenLookup } from './token-lookup';

type TokenHeader = 'waypost-authorization' | 'authorization';

export interface IdentifyOptions {
  /** Where the token may be; the first that is present counts. Default: both. */
  headers?: TokenHeader[];
  /** Do not refuse while the store is down, when what is asked for does not depend on it. */
  needsNoStore?: boolean;
  /** The URL that is asked for, where a JWT may have that as its audience. */
  resource?: string;
  /** A token that is limited to plan is refused, unless whoever asks enforces that limit. */
  allowPlanToken?: boolean;
}

/**
 * A token's caller is reused for this long, so that a run of calls costs no query each. Revoking a
 * token waits as long, and so no gateway accepts it once that has been answered.
 */
export const CALLER_KEPT_MS = 250;

const FIRST_ADMIN: Caller = { id: 'first-admin', name: 'admin', role: 'admin', teams: [] };

@Injectable()
export class Authenticator {
  private readonly adminHash: Buffer;
  private readonly tokens: TokenLookup;
  private readonly recent = new LRUCache<string, Caller>({
    max: 10_000,
    ttl: CALLER_KEPT_MS,
    ttlResolution: 0,
  });
  private warnings: string[] = [];
  private verifier?: OidcVerifier;

  constructor(
    @Inject(STORE_REACHABLE) private readonly storeReachable: () => boolean,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(SecretBox) private readonly box: SecretBox,
    @Inject(Throttle) private readonly throttle: Throttle,
    @Inject(TokensRepository) tokens: TokensRepository,
    @Inject(ADMIN_TOKEN) adminToken: string,
  ) {
    this.adminHash = hashToken(adminToken);
    this.tokens = new TokenLookup((hashes) => tokens.callersOf(hashes));
    this.logWarnings();
    mirror.onChange(({ settings }) => {
      if (!settings) return;
      this.recent.clear();
      this.logWarnings();
    });
  }

  /** Anonymous without a bearer token. A token that is not valid is refused, never ignored. */
  async identify(request: FastifyRequest, options: IdentifyOptions = {}): Promise<Caller> {
    const token = tokenOf(request, options.headers);
    if (token === undefined) return ANONYMOUS;
    try {
      return await this.callerOf(token, options);
    } catch (error) {
      if (error instanceof HttpError && error.status === 401)
        await this.throttle.countBadToken(request);
      throw error;
    }
  }

  async callerOf(token: string, options: IdentifyOptions = {}): Promise<Caller> {
    const caller = await this.holderOf(token, options);
    if (caller.only && !options.allowPlanToken) throw onlyForPlan();
    return caller;
  }

  private async holderOf(
    token: string,
    { needsNoStore, resource }: IdentifyOptions,
  ): Promise<Caller> {
    // Who may see what could have changed since the store was last heard from.
    if (!needsNoStore && !this.storeReachable()) throw storeUnavailable();

    const key = tokenKey(token, resource);
    const known = this.recent.get(key);
    if (known) return known;
    const start = performance.now();
    const hash = hashToken(token);
    if (timingSafeEqual(hash, this.adminHash)) return FIRST_ADMIN;
    const { oidc } = this.mirror.settings;
    if (isSessionToken(token)) return sessionCaller(this.box, oidc, token);
    const caller = isApiToken(token)
      ? await this.tokens.callerOf(hash.toString('hex'))
      : await this.verifierOf(token)?.verify(token, resource);
    if (!caller) throw unauthenticated(unknownTokenMessage(token, oidc));
    this.recent.set(key, caller, { start });
    return caller;
  }

  /** Whether a token looks like one that Waypost issued. It does not check that it is valid. */
  isOwnToken(token: string): boolean {
    if (isSessionToken(token)) return true;
    return isApiToken(token) || timingSafeEqual(hashToken(token), this.adminHash);
  }

  private logWarnings(): void {
    const known = this.warnings;
    this.warnings = oidcWarnings(this.mirror.settings);
    for (const warning of this.warnings) if (!known.includes(warning)) this.logger.warn(warning);
  }

  private verifierOf(token: string): OidcVerifier | undefined {
    const { oidc } = this.mirror.settings;
    if (!oidc) return undefined;
    if (!this.verifier || !sameJson(this.verifier.oidc, oidc)) {
      const client = this.outbound.clientFor({ namedBy: 'operator', url: oidc.issuer });
      this.verifier = new OidcVerifier(oidc, client.fetch);
    }
    return this.verifier.isFromIssuer(token) ? this.verifier : undefined;
  }
}

/** A token that is good for one resource need not be for another. No header has a line break. */
export function tokenKey(token: string, resource?: string): string {
  return resource === undefined ? token : `${resource}\n${token}`;
}

export function tokenOf(
  request: { headers: IncomingHttpHeaders },
  headers: TokenHeader[] = ['waypost-authorization', 'authorization'],
): string | undefined {
  return headers
    .map((name) => bearerToken(request.headers[name]))
    .find((found) => found !== undefined);
}

function bearerToken(header: string | string[] | undefined): string | undefined {
  return typeof header === 'string' ? /^Bearer +(.+)$/i.exec(header)?.[1] : undefined;
}
