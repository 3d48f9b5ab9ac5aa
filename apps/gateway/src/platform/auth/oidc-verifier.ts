import { parseHttpUrl } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { createRemoteJWKSet, customFetch, decodeJwt, errors, jwtVerify } from 'jose';
import type { JWTPayload, JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { tryLater, unauthenticated } from '../http/http-error';
import { hashToken } from './api-token';
import { callerOf, refusalOf } from './oidc-claims';
import type { Oidc } from './oidc-claims';

const CLOCK_TOLERANCE_SECONDS = 30;
const ISSUER_TIMEOUT_MS = 5000;
const REDISCOVER_AFTER_MS = 1000;

const metadataSchema = z.object({ issuer: z.string(), jwks_uri: z.string() });

/** Checks the JWTs of one issuer, whose keys it finds by OpenID discovery and keeps. */
export class OidcVerifier {
  private keys?: Promise<JWTVerifyGetKey>;

  constructor(
    readonly oidc: Oidc,
    private readonly fetch: typeof globalThis.fetch,
  ) {}

  /** Whether a token claims to be from this issuer. It proves nothing yet. */
  isFromIssuer(token: string): boolean {
    return spellingsOf(this.oidc.issuer).includes(issuerOf(token) ?? '');
  }

  /** `resource` is one more audience that the token may have. */
  async verify(token: string, resource?: string): Promise<Caller> {
    const claims = await this.claimsOf(token, [this.oidc.audience, resource ?? []].flat());
    const refusal = refusalOf(claims, this.oidc);
    if (refusal) throw unauthenticated(refusal);
    return { id: subjectId(this.oidc.issuer, claims.sub, token), ...callerOf(claims, this.oidc) };
  }

  private async claimsOf(token: string, audience: string[]): Promise<JWTPayload> {
    try {
      const { payload } = await jwtVerify(token, await (this.keys ??= this.discoverKeys()), {
        issuer: spellingsOf(this.oidc.issuer),
        audience,
        requiredClaims: ['exp'],
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      return payload;
    } catch (error) {
      if (error instanceof errors.JWTClaimValidationFailed && error.claim === 'aud')
        throw unauthenticated(`The token is not valid: its "aud" claim is not oidc.audience`);
      if (isFaultOfToken(error)) throw unauthenticated(`The token is not valid: ${error.message}`);
      throw tryLater(503, 'issuer-unavailable', "The OIDC issuer's keys cannot be read");
    }
  }

  private async discoverKeys(): Promise<JWTVerifyGetKey> {
    try {
      const response = await this.fetch(metadataUrl(this.oidc.issuer), {
        signal: AbortSignal.timeout(ISSUER_TIMEOUT_MS),
      });
      const metadata = metadataSchema.parse(await response.json());
      const url = parseHttpUrl(metadata.jwks_uri);
      if (!url || !sameIssuer(metadata.issuer, this.oidc.issuer))
        throw new Error('The metadata is of another issuer');
      return createRemoteJWKSet(url, {
        [customFetch]: atMostEvery(REDISCOVER_AFTER_MS, this.fetch),
        timeoutDuration: ISSUER_TIMEOUT_MS,
      });
    } catch (error) {
      setTimeout(() => (this.keys = undefined), REDISCOVER_AFTER_MS).unref();
      throw error;
    }
  }
}

export function metadataUrl(issuer: string): string {
  return `${withoutLastSlash(issuer)}/.well-known/openid-configuration`;
}

/** What to say of a token that nothing recognizes. Entra, for one, has two forms of `iss`. */
export function unknownTokenMessage(token: string, oidc: Oidc | undefined): string {
  if (issuerOf(token) === undefined) return 'The token is unknown, expired or revoked';
  return oidc
    ? `The token is from another issuer: its "iss" claim is not oidc.issuer`
    : 'The token is a JWT, and this server has no oidc.issuer';
}

function issuerOf(token: string): string | undefined {
  try {
    return decodeJwt(token).iss;
  } catch {
    return undefined;
  }
}

/** Google leaves the scheme out of some tokens. The signature is checked whichever is used. */
function spellingsOf(issuer: string): string[] {
  const plain = withoutLastSlash(issuer);
  return [plain, `${plain}/`, plain.replace(/^https?:\/\//, '')];
}

/** Hashed to bound its length. A token without a subject gets an id that no other token shares. */
export function subjectId(issuer: string, subject: unknown, token: string): string {
  const parts =
    typeof subject === 'string' && subject ? [withoutLastSlash(issuer), subject] : [token];
  return `sub_${hashToken(JSON.stringify(parts)).toString('hex').slice(0, 32)}`;
}

/** jose pauses between fetches only after a success, so each token could cause one while they fail. */
function atMostEvery(ms: number, fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  let lastAt = -Infinity;
  return (...args) => {
    if (performance.now() - lastAt < ms)
      return Promise.reject(new Error('The keys were requested too recently'));
    lastAt = performance.now();
    return fetch(...args);
  };
}

function isFaultOfToken(error: unknown): error is errors.JOSEError {
  const ofIssuer = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !ofIssuer.includes(error.code);
}

export function sameIssuer(a: string, b: string): boolean {
  return withoutLastSlash(a) === withoutLastSlash(b);
}

function withoutLastSlash(url: string): string {
  return url.replace(/\/$/, '');
}
