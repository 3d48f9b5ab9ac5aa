import { SECOND_MS } from '@waypost/model';
import type { JsonObject, OauthClient } from '@waypost/model';
import { jsonOf } from '../client';
import type { Answer, GuardedClient } from '../client';
import type { FetchFailure } from '../fetch-failure';
import { issuerMetadata } from './discover-auth';

export interface Grant {
  oauth: OauthClient;
  /** What the token is for (RFC 8707). */
  resource?: string;
  /** A caller's JWT, to be exchanged (RFC 8693). Without one, the token is the client's own. */
  subjectToken?: string;
}

export type Granted = { value: string; lifetimeMs: number } | { failure: FetchFailure };

const DEFAULT_LIFETIME_SECONDS = 300;
const ACCESS_TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:access_token';

/** Asks an issuer for an access token. */
export async function requestToken(client: GuardedClient, grant: Grant): Promise<Granted> {
  const { issuer } = grant.oauth;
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

  let answer = await postGrant(client, metadata, grant);
  // Not every issuer knows resource indicators. An exchange is never repeated without its target,
  // since the token might then be good for Waypost itself.
  const isOptional = grant.resource && !grant.oauth.resource && !grant.subjectToken;
  if (isOptional && answer.ok && answer.status === 400)
    answer = await postGrant(client, metadata, { ...grant, resource: undefined });
  if (!answer.ok) return tokenFailure(issuer, answer.message);
  const { access_token: value, expires_in: seconds, error } = jsonOf(answer) ?? {};
  if (typeof value !== 'string' || !/^[!-~]+$/.test(value)) {
    // Only the code is repeated, since a description may quote the secret.
    const code = typeof error === 'string' && /^[a-z_]{1,40}$/.test(error) ? ` ${error}` : '';
    return tokenFailure(issuer, `it answered ${answer.status}${code}`);
  }
  if (value === grant.subjectToken) return tokenFailure(issuer, "it gave the caller's token back");
  return { value, lifetimeMs: (Number(seconds) || DEFAULT_LIFETIME_SECONDS) * SECOND_MS };
}

function postGrant(
  client: GuardedClient,
  metadata: JsonObject,
  { oauth: { clientId, clientSecret, scopes, audience }, resource, subjectToken }: Grant,
): Promise<Answer> {
  const methods = metadata.token_endpoint_auth_methods_supported;
  const inForm = Array.isArray(methods) && !methods.includes('client_secret_basic');
  const basic = btoa([clientId, clientSecret].map(encodeURIComponent).join(':'));
  const form = new URLSearchParams({
    grant_type: 'client_credentials',
    ...(subjectToken && {
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      subject_token: subjectToken,
      subject_token_type: ACCESS_TOKEN_TYPE,
      requested_token_type: ACCESS_TOKEN_TYPE,
    }),
    ...(scopes?.length && { scope: scopes.join(' ') }),
    ...(resource && { resource }),
    ...(audience && { audience }),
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

function tokenFailure(issuer: string, cause: string): Granted {
  return {
    failure: { code: 'token-failed', message: `Could not get a token from ${issuer}: ${cause}` },
  };
}
