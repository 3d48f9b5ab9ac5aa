import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { IssuerAnswer } from '@waypost/model';
import type { Fetch } from '@waypost/outbound';
import type { JWTPayload } from 'jose';
import * as openid from 'openid-client';
import type { Oidc } from '../../platform/auth/oidc-claims';
import { metadataUrl, sameIssuer } from '../../platform/auth/oidc-verifier';
import { authorizationParameters } from './authorization-request';
import { issuerFailure, issuerUnavailable, statusOf } from './issuer-failures';

const TIMEOUT_SECONDS = 10;
const METADATA_KEPT_MS = 10 * MINUTE_MS;
const FAILURE_KEPT_MS = SECOND_MS;

export type IssuedTokens = openid.TokenEndpointResponse & openid.TokenEndpointResponseHelpers;

/** What ties the issuer's answer to the request. */
export interface Attempt {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
}

/** Waypost's requests to the issuer, as its OAuth client. Every failure is an `HttpError`. */
export class IssuerClient {
  private discovered?: { configuration: Promise<openid.Configuration>; until: number };

  constructor(
    readonly oidc: Oidc & { clientId: string },
    private readonly fetch: Fetch,
  ) {}

  async begin(redirectUri: string, state: string): Promise<{ url: string; attempt: Attempt }> {
    const [nonce, verifier] = [openid.randomNonce(), openid.randomPKCECodeVerifier()];
    const url = await this.use(async (configuration) =>
      openid.buildAuthorizationUrl(configuration, {
        ...authorizationParameters(this.oidc, configuration.serverMetadata()),
        redirect_uri: redirectUri,
        state,
        nonce,
        code_challenge: await openid.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }),
    );
    return { url: url.href, attempt: { redirectUri, state, nonce, verifier } };
  }

  redeem(attempt: Attempt, answer: IssuerAnswer): Promise<IssuedTokens> {
    const checks = {
      expectedState: attempt.state,
      expectedNonce: attempt.nonce,
      pkceCodeVerifier: attempt.verifier,
    };
    return this.use((configuration) => {
      // Some issuers promise `iss` and leave it out of their errors, which would hide the error.
      const iss = answer.iss ?? (answer.error && configuration.serverMetadata().issuer);
      const url = withAnswer(attempt.redirectUri, { ...answer, iss });
      return openid.authorizationCodeGrant(configuration, url, checks, this.resource());
    });
  }

  refresh(refreshToken: string): Promise<IssuedTokens> {
    return this.use((configuration) =>
      openid.refreshTokenGrant(configuration, refreshToken, this.resource()),
    );
  }

  /** Nothing when the issuer has no such endpoint, or the token is for another audience. */
  userInfo(accessToken: string, subject: string): Promise<JWTPayload | undefined> {
    return this.use(async (configuration) => {
      if (!configuration.serverMetadata().userinfo_endpoint) return undefined;
      return openid.fetchUserInfo(configuration, accessToken, subject).catch((error: unknown) => {
        if ([400, 401, 403].includes(statusOf(error) ?? 0)) return undefined;
        throw error;
      });
    });
  }

  /** False when the issuer has no way to revoke this token. */
  revoke(token: string, hint: string): Promise<boolean> {
    return this.use(async (configuration) => {
      if (!configuration.serverMetadata().revocation_endpoint) return false;
      try {
        await openid.tokenRevocation(configuration, token, { token_type_hint: hint });
        return true;
      } catch (error) {
        const code = error instanceof openid.ResponseBodyError ? error.error : undefined;
        if (code === 'unsupported_token_type') return false;
        // Google's answer for a token that has ended already.
        if (code === 'invalid_token') return true;
        throw error;
      }
    });
  }

  /** RFC 8707 wants the resource named again when a token is asked for. */
  private resource(): Record<string, string> {
    const resource = this.oidc.parameters?.resource;
    return resource ? { resource } : {};
  }

  private async use<T>(work: (configuration: openid.Configuration) => Promise<T>): Promise<T> {
    try {
      return await work(await this.configuration());
    } catch (error) {
      throw issuerFailure(error, this.oidc);
    }
  }

  private configuration(): Promise<openid.Configuration> {
    if (!this.discovered || this.discovered.until < Date.now()) {
      const discovered = { configuration: this.discover(), until: Date.now() + METADATA_KEPT_MS };
      discovered.configuration.catch(() => (discovered.until = Date.now() + FAILURE_KEPT_MS));
      this.discovered = discovered;
    }
    return this.discovered.configuration;
  }

  private async discover(): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret } = this.oidc;
    // Given the document's own URL, the library leaves the comparison of issuers to its caller.
    const url = new URL(metadataUrl(issuer));
    const configuration = await openid.discovery(url, clientId, {}, authentication(clientSecret), {
      [openid.customFetch]: (address, init) => this.fetch(address, init as RequestInit),
      execute: url.protocol === 'http:' ? [openid.allowInsecureRequests] : [],
      timeout: TIMEOUT_SECONDS,
    });
    if (!sameIssuer(configuration.serverMetadata().issuer, issuer))
      throw issuerUnavailable("The OIDC issuer's metadata names another issuer than oidc.issuer");
    return configuration;
  }
}

export function withAnswer(address: string, answer: IssuerAnswer): URL {
  const url = new URL(address);
  for (const [name, value] of Object.entries(answer)) if (value) url.searchParams.set(name, value);
  return url;
}

/** The body is preferred, since issuers disagree on how a secret is encoded in a Basic header. */
function authentication(secret: string | undefined): openid.ClientAuth {
  if (secret === undefined) return openid.None();
  return (issuer, ...request) => {
    const inBody = issuer.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (inBody ? openid.ClientSecretPost : openid.ClientSecretBasic)(secret)(issuer, ...request);
  };
}
