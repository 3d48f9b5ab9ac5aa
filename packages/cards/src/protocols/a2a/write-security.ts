import { sameJson } from '@waypost/model';
import type { Auth, AuthScheme, JsonObject } from '@waypost/model';
import { apiKeyOf, tokenNoteOf } from '../../fields/auth';
import type { Field } from '../../fields/field';
import { compact, nonEmpty } from '../../json/objects';
import { readCardAuth, readRequirements, readSchemes, WRAPPERS } from './read-security';
import type { Requirement, Scheme, SchemeType } from './read-security';

/** A scheme in the form of 0.3. */
type Definition = { type: SchemeType } & JsonObject;

export interface Security {
  definitions: [name: string, Definition][];
  requirements: Requirement[];
  /** Whether these are the card's own, whose names its skills may use. */
  own: boolean;
}

const FLOWS: [name: string, ...required: string[]][] = [
  ['authorizationCode', 'authorizationUrl', 'tokenUrl'],
  ['clientCredentials', 'tokenUrl'],
  ['deviceCode', 'deviceAuthorizationUrl', 'tokenUrl'],
  ['implicit', 'authorizationUrl'],
  ['password', 'tokenUrl'],
];

/** The card's own schemes while they say what `auth` says; otherwise schemes made from `auth`. */
export function securityOf(card: Field, auth: Auth): Security {
  const schemes = readSchemes(card);
  if (card.has('authentication') || !sameJson(readCardAuth(card, schemes), auth))
    return fromAuth(auth);
  const definitions = [...schemes].flatMap(([name, scheme]): Security['definitions'] => {
    const definition = redefine(scheme);
    return definition ? [[name, definition]] : [];
  });
  const requirements = readRequirements(card);
  const whole =
    definitions.length === schemes.size && requirements.flat().every(([name]) => schemes.has(name));
  if (!whole) return fromAuth(auth);
  const implied = definitions.map(([name]): Requirement => [[name, []]]);
  return {
    definitions,
    requirements: nonEmpty(requirements) ?? (auth.optional ? [...implied, []] : implied),
    own: true,
  };
}

function redefine({ type, body, auth }: Scheme): Definition | undefined {
  const text = (name: string): string | undefined => body.get(name).text();
  const defined = (members: JsonObject): Definition | undefined =>
    type && compact({ type, description: text('description'), ...members });
  switch (type) {
    case 'apiKey':
      return /^(?:header|query|cookie)$/.test(auth.apiKey?.in ?? '')
        ? defined({ ...auth.apiKey })
        : undefined;
    case 'http':
      return text('scheme')
        ? defined({ scheme: text('scheme'), bearerFormat: text('bearerFormat') })
        : undefined;
    case 'oauth2':
      return defined({
        flows: rewriteFlows(body.get('flows')),
        oauth2MetadataUrl: text('oauth2MetadataUrl'),
      });
    case 'openIdConnect':
      return text('openIdConnectUrl')
        ? defined({ openIdConnectUrl: text('openIdConnectUrl') })
        : undefined;
    default:
      return defined({});
  }
}

function rewriteFlows(flows: Field): JsonObject {
  const whole = FLOWS.filter(([name, ...urls]) =>
    urls.every((url) => flows.get(name).get(url).text()),
  );
  return Object.fromEntries(
    whole.map(([name, ...urls]) => {
      const flow = flows.get(name);
      const scopes = flow
        .get('scopes')
        .members()
        .map((scope) => [scope.key, scope.text() ?? '']);
      const links = [...urls, 'refreshUrl'].map((url) => [url, flow.get(url).text()]);
      const pkceRequired = flow.get('pkceRequired').flag();
      return [
        name,
        compact({ ...Object.fromEntries(links), pkceRequired, scopes: Object.fromEntries(scopes) }),
      ];
    }),
  );
}

function fromAuth(auth: Auth): Security {
  const alternatives = auth.combinations ?? auth.schemes.map((scheme) => [scheme]);
  const scoped = (scheme: AuthScheme): boolean =>
    scheme === 'oauth2' || !auth.schemes.includes('oauth2');
  const requirements = alternatives.map((alternative): Requirement =>
    alternative.map((scheme) => [scheme, scoped(scheme) ? (auth.scopes ?? []) : []]),
  );
  return {
    definitions: auth.schemes.map((scheme) => [scheme, define(scheme, auth)]),
    requirements: auth.optional ? [...requirements, []] : requirements,
    own: false,
  };
}

function define(scheme: AuthScheme, auth: Auth): Definition {
  if (scheme === 'apiKey') return { type: 'apiKey', ...apiKeyOf(auth) };
  if (scheme === 'mtls') return { type: 'mutualTLS' };
  if (scheme !== 'oauth2') return compact({ type: 'http', scheme, description: tokenNoteOf(auth) });

  const { issuer, authorizationUrl, tokenUrl } = auth;
  const scopes = Object.fromEntries((auth.scopes ?? []).map((scope) => [scope, scope]));
  const flow = authorizationUrl ? 'authorizationCode' : 'clientCredentials';
  return compact({
    type: 'oauth2',
    flows: tokenUrl ? { [flow]: compact({ authorizationUrl, tokenUrl, scopes }) } : {},
    oauth2MetadataUrl: issuer?.replace(
      /^https?:\/\/[^/]+/,
      '$&/.well-known/oauth-authorization-server',
    ),
  });
}

/** Each scheme in the form of 1.0, and for older clients in that of 0.3 as well. */
export function writeSchemes(
  { definitions }: Security,
  withOlder: boolean,
): JsonObject | undefined {
  const schemes = definitions.map(([name, definition]) => {
    const { type, in: location, ...body } = definition;
    return [
      name,
      { ...(withOlder && definition), [WRAPPERS[type]]: compact({ ...body, location }) },
    ];
  });
  return schemes.length > 0 ? Object.fromEntries(schemes) : undefined;
}

export function writeRequirements(requirements: Requirement[], withOlder: boolean): JsonObject {
  if (requirements.length === 0) return {};
  return compact({
    securityRequirements: requirements.map((requirement) => ({
      schemes: Object.fromEntries(requirement.map(([name, list]) => [name, { list }])),
    })),
    security: withOlder
      ? requirements.map((requirement) => Object.fromEntries(requirement))
      : undefined,
  });
}
