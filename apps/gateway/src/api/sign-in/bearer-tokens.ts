import { Inject, Injectable } from '@nestjs/common';
import { SECOND_MS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { SecretBox } from '@waypost/store';
import { decodeJwt } from 'jose';
import type { JWTPayload } from 'jose';
import { Authenticator } from '../../platform/auth/authenticator';
import {
  callerOf,
  hasTeamsClaim,
  nameOf,
  overageOf,
  refusalOf,
  unmetClaim,
} from '../../platform/auth/oidc-claims';
import { makeSessionToken } from '../../platform/auth/oidc-session-token';
import { subjectId } from '../../platform/auth/oidc-verifier';
import { HttpError } from '../../platform/http/http-error';
import type { IssuedTokens, IssuerClient } from './issuer-client';
import { signInRefused } from './issuer-failures';

/** A session token cannot be revoked, so it is short when it can be renewed. */
const MAX_SECONDS = { renewable: 15 * 60, other: 12 * 60 * 60 };
const UNSTATED_SECONDS = 60 * 60;
/** Half of what the gateway takes as a request's headers. */
const MAX_TOKEN_CHARACTERS = 32 * 1024;

export interface Bearer {
  token: string;
  expiresIn: number;
  person: Caller;
}

interface Grant {
  tokens: IssuedTokens;
  subject: string;
  renewable: boolean;
}

/** Turns what the issuer gave into a token that Waypost's routes accept. */
@Injectable()
export class BearerTokens {
  constructor(
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(SecretBox) private readonly box: SecretBox,
  ) {}

  /** The access token is preferred, since only it can be exchanged for a call in the person's name. */
  async of(issuer: IssuerClient, grant: Grant): Promise<Bearer> {
    const { access_token: accessToken } = grant.tokens;
    const { oidc } = issuer;
    const stated = unverifiedClaims(accessToken);
    const access = await this.asAccessToken(accessToken, stated.exp);
    if (access && hasTeamsClaim(stated, oidc)) return access;

    // Issuers are told separately which claims go into each token.
    const claims = await identityClaims(issuer, grant);
    if (!claims || !hasTeamsClaim(claims, oidc)) {
      const overage = overageOf(stated, oidc) ?? overageOf(claims ?? {}, oidc);
      if (overage) throw signInRefused(overage);
      if (access) return access;
    }
    if (!claims) throw signInRefused('The OIDC issuer gave neither an ID token nor user info');
    return this.asSessionToken(issuer, grant, claims);
  }

  private async asAccessToken(token: string, expiresAt?: number): Promise<Bearer | undefined> {
    if (expiresAt === undefined) return undefined;
    try {
      const person = await this.authenticator.callerOf(token, { needsNoStore: true });
      return { token, person, expiresIn: Math.floor(expiresAt - Date.now() / SECOND_MS) };
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) return undefined;
      throw error;
    }
  }

  private asSessionToken({ oidc }: IssuerClient, grant: Grant, claims: JWTPayload): Bearer {
    const refusal = refusalOf(claims, oidc);
    if (refusal) throw signInRefused(refusal);
    const { tokens, subject, renewable } = grant;
    const id = subjectId(oidc.issuer, subject, tokens.access_token);
    const person = { id, ...callerOf(claims, oidc) };
    const expiresIn = Math.min(
      tokens.expires_in ?? UNSTATED_SECONDS,
      renewable ? MAX_SECONDS.renewable : MAX_SECONDS.other,
    );
    const token = makeSessionToken(this.box, oidc, person, Date.now() + expiresIn * SECOND_MS);
    if (token.length > MAX_TOKEN_CHARACTERS) {
      throw signInRefused(
        `Your ${person.teams.length} teams do not fit in a token of 32 KiB. An admin can narrow oidc.teams.`,
      );
    }
    return { token, expiresIn, person };
  }
}

/** The ID token's claims, with the user info where they leave something open. */
async function identityClaims(
  issuer: IssuerClient,
  { tokens, subject }: Grant,
): Promise<JWTPayload | undefined> {
  const claims = tokens.claims();
  if (claims && claims.sub !== subject)
    throw signInRefused('The OIDC issuer answered for another person');
  const { oidc } = issuer;
  if (claims && nameOf(claims) && hasTeamsClaim(claims, oidc) && !unmetClaim(claims, oidc))
    return claims;
  const info = await issuer.userInfo(tokens.access_token, subject);
  return info ? { ...info, ...claims } : claims;
}

function unverifiedClaims(token: string): JWTPayload {
  try {
    return decodeJwt(token);
  } catch {
    return {};
  }
}
