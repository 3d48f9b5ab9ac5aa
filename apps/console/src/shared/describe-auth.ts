import type { Auth, AuthScheme } from '@waypost/model';

export const SCHEME_NAMES: Record<AuthScheme, string> = {
  bearer: 'Bearer token',
  apiKey: 'API key',
  basic: 'Basic',
  oauth2: 'OAuth 2',
  mtls: 'Mutual TLS',
  other: 'An unstated scheme',
};

/** What a caller needs, in one line. */
export function describeAuth(auth: Auth): string {
  if (auth.schemes.length === 0) return 'None needed';
  const alternatives = auth.combinations ?? auth.schemes.map((scheme) => [scheme]);
  return [
    alternatives
      .map((schemes) => schemes.map((scheme) => SCHEME_NAMES[scheme]).join(' with '))
      .join(' or '),
    auth.optional && 'optional',
    auth.apiKey && `${auth.apiKey.in} ${auth.apiKey.name}`,
    auth.issuer && `issued by ${auth.issuer}`,
    auth.scopes?.length && `scopes ${auth.scopes.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
