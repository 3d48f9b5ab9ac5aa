import { Inject, Injectable } from '@nestjs/common';
import { refuseExchange } from '@waypost/catalog';
import { parseHttpUrl, publicUrlsOf, REDACTED, SECOND_MS, unresolvedSecret } from '@waypost/model';
import type { CallProtocol, OauthClient } from '@waypost/model';
import { accessToken, Outbound } from '@waypost/outbound';
import type { RefusedToken, TokenRequest } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { decodeJwt } from 'jose';
import { Authenticator } from '../platform/auth/authenticator';
import { forbidden, HttpError, tryLater } from '../platform/http/http-error';
import { LOGGER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import type { HostedService } from '../platform/store-mirror';

/** What `callWith` adds to one request. */
export interface Credentials {
  /** Named in lower case. */
  headers: Record<string, string>;
  /** The access token among them. After a 401, another can be asked for. */
  token?: string;
}

export interface CredentialsRequest {
  hosted: HostedService;
  protocol: CallProtocol;
  /** The token with which the caller signed in. */
  token?: string;
}

/** The one source of the credentials that a service gets. Ask only for a caller who may call it. */
@Injectable()
export class CallCredentials {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Nothing for a service without `callWith`. */
  async for(request: CredentialsRequest, refused?: RefusedToken): Promise<Credentials | undefined> {
    const { record, declaration, callRules, upstreams } = request.hosted;
    const declared = callRules.credentials[request.protocol];
    if (!declared) return undefined;
    const {
      url,
      callWith: { headers: stored = {}, oauth, exchange },
    } = declared;
    if (parseHttpUrl(upstreams[request.protocol] ?? '')?.origin !== new URL(url).origin) {
      const message = `${record.id} has not been read at the address that its credentials are for`;
      throw tryLater(503, 'credentials-unavailable', message);
    }
    const client = oauth ?? exchange;
    if ([...Object.values(stored), client?.clientSecret].includes(REDACTED))
      throw this.unavailable(record.id, 'WAYPOST_SECRET_KEY does not open its stored credentials');
    const unresolved = unresolvedSecret(declared.callWith);
    if (unresolved) throw this.unavailable(record.id, unresolved);
    const headers = Object.fromEntries(
      Object.entries(stored).map(([name, value]) => [name.toLowerCase(), value]),
    );
    if (!client) return { headers };

    const { namedBy } = callRules;
    const asked: TokenRequest = {
      oauth: client,
      namedBy,
      service: {
        url,
        namedBy,
        publicUrls: publicUrlsOf(declaration, request.protocol, this.mirror.settings.host),
      },
      ...(exchange && this.exchangeOf(request, exchange)),
    };
    const outbound = this.outbound.refusing(this.mirror.requestRule(record.id));
    const granted = await accessToken(outbound, asked, refused);
    if ('failure' in granted) throw this.unavailable(record.id, granted.failure.message);
    return {
      headers: { ...headers, authorization: `Bearer ${granted.value}` },
      token: granted.value,
    };
  }

  /** For a 401 to a request that had them. The caller can do nothing about it, and so gets no challenge. */
  refusedBy(service: string): HttpError {
    this.logger.warn({ service }, 'A service refused the credentials of its callWith');
    return new HttpError(
      502,
      'credentials-refused',
      `${service} refused the credentials that Waypost has for it`,
    );
  }

  private exchangeOf(
    { hosted, token }: CredentialsRequest,
    exchange: OauthClient,
  ): Pick<TokenRequest, 'namedBy' | 'subject'> {
    const { id } = hosted.record;
    const refusal = refuseExchange(exchange, hosted.callRules.namedBy, this.mirror.settings);
    if (refusal) throw this.unavailable(id, refusal);
    if (token === undefined || this.authenticator.isOwnToken(token))
      throw forbidden(
        `${id} is called in your name, which needs a JWT from the OIDC issuer, and not an API token or a session token`,
      );
    return {
      namedBy: 'operator',
      subject: { token, expiresAt: (decodeJwt(token).exp ?? 0) * SECOND_MS },
    };
  }

  /** The cause may name an internal address, so only the log gets it. */
  private unavailable(service: string, reason: string): HttpError {
    this.logger.warn({ service, reason }, 'There are no credentials for a call');
    const message = `Waypost could not get credentials for ${service}; its log has the cause`;
    return new HttpError(502, 'credentials-unavailable', message);
  }
}
