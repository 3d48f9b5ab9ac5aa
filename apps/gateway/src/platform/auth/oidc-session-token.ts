import { callerSchema } from '@waypost/model';
import type { Caller } from '@waypost/model';
import type { SecretBox } from '@waypost/store';
import { z } from 'zod';
import { unauthenticated } from '../http/http-error';
import { hashToken } from './api-token';
import type { Oidc } from './oidc-claims';
import { Seal } from './oidc-seals';

// A session token stands in for an access token that Waypost cannot verify, such as an opaque one.
// Accepting ID tokens in its place would admit anyone who was ever shown one.

const PREFIX = 'wps_';
const SEAL = new Seal(
  'session token',
  z.object({ caller: callerSchema, rules: z.string(), expiresAt: z.number() }),
);

export function isSessionToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export function makeSessionToken(
  box: SecretBox,
  oidc: Oidc,
  caller: Caller,
  expiresAt: number,
): string {
  return PREFIX + SEAL.close(box, { caller, rules: rulesOf(oidc), expiresAt });
}

export function sessionCaller(box: SecretBox, oidc: Oidc | undefined, token: string): Caller {
  const session = SEAL.open(box, token.slice(PREFIX.length));
  if (!session) throw unauthenticated('The session token is not from this server');
  if (session.expiresAt <= Date.now()) throw unauthenticated('The session token has expired');
  if (!oidc?.clientId || session.rules !== rulesOf(oidc))
    throw unauthenticated('The oidc settings have changed since the session token was made');
  return session.caller;
}

/** The settings that decided the caller's role and teams. */
function rulesOf({ issuer, clientId, teamsClaim, admins, teams, require }: Oidc): string {
  const rules = JSON.stringify([issuer, clientId, teamsClaim, admins, teams, require]);
  return hashToken(rules).toString('base64url');
}
