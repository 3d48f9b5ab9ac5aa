import { SECOND_MS } from '@waypost/model';
import type { JsonObject, NamedBy, ReadWith } from '@waypost/model';
import { jsonOf } from '../client';
import type { Answer, GuardedClient } from '../client';
import type { FetchFailure } from '../fetch-failure';
import type { OutboundClients } from '../outbound';
import { issuerMetadata } from './discover-auth';

export interface TokenRequest {
  oauth: NonNullable<ReadWith['oauth']>;
  namedBy: NamedBy;
  /** What the token is for (RFC 8707). */
  resource: string;
}

export type Token = { value: string; renewAt: number } | { failure: FetchFailure };

const DEFAULT_LIFETIME_SECONDS = 300;
const SHARE_OF_LIFETIME_USED = 0.9;
const MAX_TOKENS = 5000;

/** Tokens stay in memory, with the connections of the role that got them. */
const tokensOf = new WeakMap<object, Map<string, Promise<Token>>>();

/** An access token, reused until it nears its end or is `refused`. */
export async function accessToken(
  outbound: OutboundClients,
  request: TokenRequest,
  refused?: string,
): Promise<Token> {
  const tokens = tokensOf.get(outbound.base) ?? new Map<string, Promise<Token>>();
  tokensOf.set(outbound.base, tokens);
  const key = JSON.stringify(request);
  const pending = tokens.get(key);
  const cached = pending && (await pending);
  if (cached && 'value' in cached && cached.renewAt > Date.now() && cached.value !== refused)
    return cached;

  if (tokens.size >= MAX_TOKENS) tokens.clear();
  const client = outbound.clientFor({ namedBy: request.namedBy, url: request.oauth.issuer });
  const token = obtain(client, request);
  tokens.set(key, token);
  return token;
}

async function obtain(client: GuardedClient, request: TokenRequest): Promise<Token> {
  const { issuer } = request.oauth;
  let cause = 'it serves no metadata that names itself and a token endpoint';
  const metadata = await issuerMetadata(issuer, async (url) => {
    const answer = await client.get(url, { headers: { accept: 'application/json' } });
    if (!answer.ok) cause = answer.message;
    return answer.ok && answer.status === 200 ? jsonOf(answer) : undefined;
  });
  if (typeof metadata?.token_endpoint !== 'string') return tokenFailure(issuer, cause);
  if (issuer.startsWith('https:') && !metadata.token_endpoint.startsWith('https:')) {
    return tokenFailure(issuer, 'its token endpoint is not HTTPS');
  }

  let answer = await postGrant(client, metadata, request, request.resource);
  // Not every issuer knows resource indicators, or knows the service by its internal address.
  if (answer.ok && answer.status === 400) answer = await postGrant(client, metadata, request);
  if (!answer.ok) return tokenFailure(issuer, answer.message);
  const { access_token: value, expires_in: seconds, error } = jsonOf(answer) ?? {};
  if (typeof value !== 'string' || !/^[!-~]+$/.test(value)) {
    // Only the code is repeated, since a description may quote the secret.
    const code = typeof error === 'string' && /^[a-z_]{1,40}$/.test(error) ? ` ${error}` : '';
    return tokenFailure(issuer, `it answered ${answer.status}${code}`);
  }
  const lifetimeMs = (Number(seconds) || DEFAULT_LIFETIME_SECONDS) * SECOND_MS;
  return { value, renewAt: Date.now() + lifetimeMs * SHARE_OF_LIFETIME_USED };
}

function postGrant(
  client: GuardedClient,
  metadata: JsonObject,
  { oauth: { clientId, clientSecret, scopes } }: TokenRequest,
  resource?: string,
): Promise<Answer> {
  const methods = metadata.token_endpoint_auth_methods_supported;
  const inForm = Array.isArray(methods) && !methods.includes('client_secret_basic');
  const basic = btoa([clientId, clientSecret].map(encodeURIComponent).join(':'));
  const form = new URLSearchParams({
    grant_type: 'client_credentials',
    ...(scopes?.length && { scope: scopes.join(' ') }),
    ...(resource && { resource }),
    ...(inForm && { client_id: clientId, client_secret: clientSecret }),
  });
  return client.request(metadata.token_endpoint as string, {
    method: 'POST',
    headers: {
      accept: 'application/json',
      'content-type': 'application/x-www-form-urlencoded',
      ...(!inForm && { authorization: `Basic ${basic}` }),
    },
    body: form.toString(),
  });
}

function tokenFailure(issuer: string, cause: string): Token {
  return {
    failure: { code: 'token-failed', message: `Could not get a token from ${issuer}: ${cause}` },
  };
}
