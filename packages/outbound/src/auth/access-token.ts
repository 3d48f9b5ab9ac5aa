import { createHash } from 'node:crypto';
import { parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { NamedBy, OauthClient } from '@waypost/model';
import { LRUCache } from 'lru-cache';
import { jsonOf } from '../client';
import type { OutboundClients } from '../outbound';
import { resourceMetadata } from './discover-auth';
import { requestToken } from './token-grant';
import type { Granted } from './token-grant';

export interface TokenRequest {
  oauth: OauthClient;
  /** Who named the issuer. */
  namedBy: NamedBy;
  /** The service that the token is for. */
  service: { url: string; namedBy: NamedBy; publicUrls?: string[] };
  /** A caller's JWT to exchange, and when it expires. */
  subject?: { token: string; expiresAt: number };
}

/** A token that the service answered with a 401, and that answer's `WWW-Authenticate`. */
export interface RefusedToken {
  value: string;
  challenge?: string;
}

interface Kept {
  granted: Promise<Granted>;
  /** Set once it has been granted. */
  value?: string;
  /** Whether it was asked for because another was refused. */
  isReplacement: boolean;
  askedAt: number;
  challenge?: string;
}

const SHARE_OF_LIFETIME_USED = 0.9;
/** While an issuer or a service refuses, calls ask for a token no more often than this. */
const ASK_AGAIN_MS = SECOND_MS;
const MAX_TOKENS = 20_000;

/** Tokens stay in memory, with the connections of the role that got them. */
const tokensOf = new WeakMap<object, LRUCache<string, Kept>>();

/** An access token, reused until it nears its end or is `refused`. Concurrent callers share one request. */
export function accessToken(
  outbound: OutboundClients,
  request: TokenRequest,
  refused?: RefusedToken,
): Promise<Granted> {
  // Tokens expire by the wall clock, which also runs while the machine is suspended.
  const tokens =
    tokensOf.get(outbound.base) ?? new LRUCache({ max: MAX_TOKENS, perf: Date, ttlResolution: 0 });
  tokensOf.set(outbound.base, tokens);
  const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
  const known = tokens.get(key, { allowStale: true });
  if (known && tokens.has(key) && !mustReplace(known, refused)) return known.granted;

  const challenge = refused?.challenge ?? known?.challenge;
  const kept: Kept = {
    challenge,
    isReplacement: refused !== undefined,
    askedAt: performance.now(),
    granted: obtain(outbound, request, challenge).then((granted) => {
      if ('value' in granted) kept.value = granted.value;
      tokens.set(key, kept, { ttl: keptMs(granted, request) });
      return granted;
    }),
  };
  tokens.set(key, kept);
  return kept.granted;
}

function mustReplace(known: Kept, refused: RefusedToken | undefined): boolean {
  if (!refused || refused.value !== known.value) return false;
  return !known.isReplacement || performance.now() - known.askedAt > ASK_AGAIN_MS;
}

function keptMs(granted: Granted, { subject }: TokenRequest): number {
  if ('failure' in granted) return ASK_AGAIN_MS;
  const subjectLeftMs = (subject?.expiresAt ?? Infinity) - Date.now();
  return Math.max(
    1,
    Math.floor(Math.min(granted.lifetimeMs * SHARE_OF_LIFETIME_USED, subjectLeftMs)),
  );
}

async function obtain(
  outbound: OutboundClients,
  { oauth, namedBy, service, subject }: TokenRequest,
  challenge = '',
): Promise<Granted> {
  const resource =
    oauth.resource ?? (oauth.audience ? undefined : await resourceOf(outbound, service, challenge));
  const client = outbound.clientFor({ namedBy, url: oauth.issuer });
  return requestToken(client, { oauth, resource, subjectToken: subject?.token });
}

/** The resource that the service's metadata names, which behind the proxy is its public address. */
async function resourceOf(
  outbound: OutboundClients,
  service: TokenRequest['service'],
  challenge: string,
): Promise<string> {
  const client = outbound.clientFor(service);
  const metadata = await resourceMetadata(service.url, challenge, async (url) => {
    const answer = await client.get(url, { headers: { accept: 'application/json' } });
    return answer.ok && answer.status === 200 ? jsonOf(answer) : undefined;
  });
  // The query may contain a key, which is no business of the issuer.
  const declared = service.url.replace(/[?#].*/, '');
  const named = metadata?.resource;
  if (typeof named !== 'string') return declared;
  // A server that could name any resource would get tokens for other services (RFC 9728, 3.3).
  const isOwn =
    asFolder(declared).startsWith(asFolder(named)) ||
    service.publicUrls?.some((url) => asFolder(url) === asFolder(named));
  return isOwn ? named : declared;
}

function asFolder(address: string): string {
  return (parseHttpUrl(address)?.href ?? `?${address}`).replace(/\/?$/, '/');
}
