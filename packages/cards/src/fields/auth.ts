import type { Auth, AuthScheme, JsonObject } from '@waypost/model';
import { compact, nonEmpty, unique, uniqueBy } from '../json/objects';
import { readLink } from './addresses';
import { normalizeName } from './field';
import type { Field } from './field';

const WORDS: [RegExp, AuthScheme | 'none'][] = [
  [/^(?:none|public|open|anonymous|noauth(?:entication)?|notrequired|false)$/, 'none'],
  [/^oauth|^openid|^oidc/, 'oauth2'],
  [/bearer|^jwt$|^token$/, 'bearer'],
  [/apikey|^header$/, 'apiKey'],
  [/^(?:http)?basic/, 'basic'],
  [/^m(?:utual)?tls$/, 'mtls'],
];

/** The kind of credential that a scheme's name stands for. */
export function schemeOf(word: string): AuthScheme | 'none' {
  const normalized = normalizeName(word);
  return WORDS.find(([pattern]) => pattern.test(normalized))?.[1] ?? 'other';
}

/** Auth in which any one of `alternatives` suffices, with all its schemes. An empty one needs nothing. */
export function authOf(alternatives: AuthScheme[][], details: Omit<Auth, 'schemes'> = {}): Auth {
  const needed = uniqueBy(
    alternatives.filter((alternative) => alternative.length > 0).map(unique),
    (alternative) => alternative.join(),
  );
  if (needed.length === 0) return { schemes: [] };
  return compact({
    ...details,
    schemes: unique(needed.flat()),
    combinations: needed.some((alternative) => alternative.length > 1) ? needed : undefined,
    optional:
      details.optional || alternatives.some((alternative) => alternative.length === 0) || undefined,
  });
}

/** The issuer whose RFC 8414 or OpenID metadata lies at `url`. */
export function issuerOf(url: string | undefined): string | undefined {
  const issuer = url?.replace(
    /\/\.well-known\/(?:oauth-authorization-server|openid-configuration)/,
    '',
  );
  return issuer === url ? undefined : issuer;
}

/** The `authentication` member of A2A 0.1 and of older MCP cards: a word, a list or an object. */
export function readAuthentication(field: Field): Auth | undefined {
  if (!field.present) return undefined;
  if (typeof field.value === 'boolean') return authOf([field.value ? ['other'] : []]);
  const named = field.isObject
    ? field.get('schemes', 'type', 'scheme', 'methods', 'method')
    : field;
  const items = Array.isArray(named.value) ? named.items() : named.present ? [named] : [];
  const schemes = items.map((item) =>
    schemeOf((item.isObject ? item.get('scheme', 'type') : item).text() ?? ''),
  );
  const required = field.get('required').flag();
  if (schemes.length === 0 && required) schemes.push('other');

  const combinations = field.get('combinations').items();
  const alternatives =
    nonEmpty(combinations.map((alternative) => alternative.texts().map(schemeOf))) ??
    schemes.map((one) => [one]);
  return authOf(
    alternatives.map((alternative) => alternative.filter((scheme) => scheme !== 'none')),
    {
      ...readOauthDetails(items.find((item) => item.isObject) ?? field),
      optional: required === false,
      apiKey: schemes.includes('apiKey') ? readKeyPlace(field) : undefined,
    },
  );
}

function readOauthDetails(field: Field): Omit<Auth, 'schemes'> {
  const oauth = field.has('oauth2', 'oauth') ? field.get('oauth2', 'oauth') : field;
  const servers = oauth.get('authorizationServers');
  const issuer = servers.present ? servers.items()[0] : oauth.get('issuer', 'authorizationServer');
  const issuerUrl = issuer && readLink(issuer);
  const scopes = oauth.get('scopes', 'scopesSupported');
  return {
    issuer: issuerOf(issuerUrl) ?? issuerUrl,
    scopes: nonEmpty(
      scopes.isObject ? scopes.members().map(({ key }) => String(key)) : scopes.words(),
    ),
    authorizationUrl: readLink(oauth.get('authorizationUrl', 'authorizationEndpoint')),
    tokenUrl: readLink(oauth.get('tokenUrl', 'tokenEndpoint')),
    resource: readLink(oauth.get('resource')),
  };
}

function readKeyPlace(field: Field): Auth['apiKey'] {
  const place = field.has('apiKey') ? field.get('apiKey') : field;
  const name = place.get('name', 'header', 'headerName').text();
  return name ? { in: place.get('in').text() ?? 'header', name } : undefined;
}

/** A card must say where a key goes, so one that does not gets the commonest place. */
export function apiKeyOf(auth: Auth): NonNullable<Auth['apiKey']> {
  return auth.apiKey ?? { in: 'header', name: 'X-API-Key' };
}

/** What a card tells a person of the token to fill in. */
export function tokenNoteOf({ waypostToken }: Auth): string | undefined {
  return waypostToken ? 'A token for Waypost. The service needs no other credentials.' : undefined;
}

/** In the shape of the older cards' member, with all that Waypost knows. */
export function writeAuthentication({ optional, ...auth }: Auth): JsonObject {
  return { required: auth.schemes.length > 0 && !optional, ...auth };
}
