import { createHash, randomBytes } from 'node:crypto';

/** Lets secret scanners, and the proxy, recognise a token without asking the store. */
const PREFIX = 'wpt_';

export function makeApiToken(): string {
  return PREFIX + randomBytes(32).toString('base64url');
}

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

/** A token has 256 random bits, so a slow hash would add nothing. */
export function hashToken(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
