import type { ServerMetadata } from 'openid-client';
import type { Oidc } from '../../platform/auth/oidc-claims';

const USUAL_SCOPES = ['profile', 'email', 'offline_access'];

/** What to ask this issuer for, so that it gives a name, the groups and a refresh token. */
export function authorizationParameters(
  oidc: Oidc,
  metadata: ServerMetadata,
): Record<string, string> {
  // An issuer may refuse a whole request for one scope that it does not know.
  const known = metadata.scopes_supported ?? USUAL_SCOPES;
  const wanted = oidc.teamsClaim === 'groups' ? [...USUAL_SCOPES, 'groups'] : USUAL_SCOPES;
  const scopes = new Set(['openid', ...(oidc.scopes ?? wanted.filter((s) => known.includes(s)))]);
  const parameters = {
    ...offlineParameters(scopes, metadata),
    ...oidc.parameters,
    scope: [...scopes].join(' '),
  };
  return Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== ''));
}

function offlineParameters(scopes: Set<string>, metadata: ServerMetadata): Record<string, string> {
  if (metadata.issuer === 'https://accounts.google.com')
    return { access_type: 'offline', prompt: 'consent' };
  // OpenID Connect wants this prompt with offline_access. Entra does not, and would then ask for
  // an admin's approval at each sign-in where people may not consent for themselves.
  const isEntra = 'cloud_instance_name' in metadata;
  return scopes.has('offline_access') && !isEntra ? { prompt: 'consent' } : {};
}
