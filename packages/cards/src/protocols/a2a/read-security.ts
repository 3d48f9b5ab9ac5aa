import type { Auth, AuthScheme } from '@waypost/model';
import { capList, readLink } from '../../fields/addresses';
import { authOf, issuerOf, readAuthentication, schemeOf } from '../../fields/auth';
import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { compact, nonEmpty, unique } from '../../json/objects';

/** By a scheme's `type` in 0.3, the member that wraps it in 1.0. */
export const WRAPPERS = {
  apiKey: 'apiKeySecurityScheme',
  http: 'httpAuthSecurityScheme',
  oauth2: 'oauth2SecurityScheme',
  openIdConnect: 'openIdConnectSecurityScheme',
  mutualTLS: 'mtlsSecurityScheme',
} as const;
export type SchemeType = keyof typeof WRAPPERS;
const TYPES = Object.keys(WRAPPERS) as SchemeType[];

export interface Scheme {
  /** Absent when it is none of A2A's. */
  type?: SchemeType;
  /** Its own members, out of any wrapper. */
  body: Field;
  auth: Omit<Auth, 'schemes'> & { scheme: AuthScheme | 'none' };
}

/** The schemes that are needed together, each by its name and with its scopes. */
export type Requirement = [name: string, scopes: string[]][];

export function readSchemes(card: Field): Map<string, Scheme> {
  const schemes = card.get('securitySchemes');
  const listed = Array.isArray(schemes.value);
  if (listed) schemes.mistyped('an object', true);
  return new Map(
    capList(listed ? schemes.items() : schemes.members(), schemes).map((field) => {
      const { type, body } = unwrap(field);
      const name = listed ? field.get('id', 'type').text() : undefined;
      return [name ?? String(field.key), { type, body, auth: readScheme(type, body) }];
    }),
  );
}

function unwrap(field: Field): Pick<Scheme, 'type' | 'body'> {
  const wrapped = TYPES.find((type) => field.has(WRAPPERS[type]));
  if (wrapped) return { type: wrapped, body: field.get(WRAPPERS[wrapped]) };

  const inner = field.get('scheme');
  const sdkType = TYPES.find((type) => inner.peek('$case') === WRAPPERS[type]);
  if (sdkType) {
    inner.warn('sdk-form', "This is the SDK's inner form. Serve the result of AgentCard.toJSON.");
    return { type: sdkType, body: inner.get('value') };
  }
  const written = normalizeName(field.get('type').text() ?? '');
  const type = TYPES.find((candidate) => normalizeName(candidate) === written);
  if (!type) field.warn('unknown-value', `A scheme's type is one of ${TYPES.join(', ')}.`);
  return { type, body: field };
}

function readScheme(type: SchemeType | undefined, body: Field): Scheme['auth'] {
  switch (type) {
    case 'apiKey': {
      const name = body.get('name').text();
      const place = body.get('in', 'location').text()?.toLowerCase() ?? 'header';
      return { scheme: 'apiKey', apiKey: name ? { in: place, name } : undefined };
    }
    case 'oauth2': {
      const flows = body.get('flows').members();
      const link = (name: string): string | undefined =>
        flows.map((flow) => readLink(flow.get(name))).find(Boolean);
      return {
        scheme: 'oauth2',
        issuer: issuerOf(readLink(body.get('oauth2MetadataUrl'))),
        authorizationUrl: link('authorizationUrl'),
        tokenUrl: link('tokenUrl'),
      };
    }
    case 'openIdConnect':
      return { scheme: 'oauth2', issuer: issuerOf(readLink(body.get('openIdConnectUrl'))) };
    case 'mutualTLS':
      return { scheme: 'mtls' };
    default:
      return { scheme: schemeOf((body.isObject ? body.get('scheme', 'type') : body).text() ?? '') };
  }
}

/** The requirements of a card or of a skill, in either generation's form. */
export function readRequirements(parent: Field): Requirement[] {
  const current = parent.get('securityRequirements');
  const items = nonEmpty(current.items()) ?? parent.get('security').items();
  return items.map((item) => {
    if (typeof item.value === 'string') return [[item.value, []]];
    const schemes = item.get('schemes');
    return (schemes.isObject ? schemes : item)
      .members()
      .map((one) => [String(one.key), (one.isObject ? one.get('list') : one).texts()]);
  });
}

/** What a card or a skill requires. Undefined when it says nothing. */
export function readRequiredAuth(parent: Field, schemes: Map<string, Scheme>): Auth | undefined {
  const requirements = readRequirements(parent);
  if (requirements.length === 0) return undefined;
  const unknown = requirements.flat().find(([name]) => !schemes.has(name));
  if (unknown) {
    const message = `${quote(unknown[0])} is required but not defined. Add it to "securitySchemes".`;
    parent.get('securityRequirements', 'security').warn('unknown-scheme', message);
  }
  return combine(requirements, schemes);
}

export function readCardAuth(card: Field, schemes: Map<string, Scheme>): Auth {
  const stated = readRequiredAuth(card, schemes) ?? readAuthentication(card.get('authentication'));
  if (stated) return stated;
  // An empty list says that nothing is required. With no list at all, schemes are there to be used.
  if (schemes.size === 0) return { schemes: [] };
  const offered = [...schemes.keys()].map((name): Requirement => [[name, []]]);
  const isOptional = card.has('securityRequirements', 'security') || requiredBySkills(card);
  return combine(isOptional ? [...offered, []] : offered, schemes);
}

function requiredBySkills(card: Field): boolean {
  const skills = card.get('skills');
  return (
    Array.isArray(skills.value) && skills.items().some((one) => readRequirements(one).length > 0)
  );
}

function combine(requirements: Requirement[], schemes: Map<string, Scheme>): Auth {
  const details: Omit<Auth, 'schemes'> = {};
  const alternatives = requirements.map((requirement) =>
    requirement.flatMap(([name]) => {
      const { scheme, ...own } = schemes.get(name)?.auth ?? { scheme: schemeOf(name) };
      Object.assign(details, { ...compact(own), ...details });
      return scheme === 'none' ? [] : [scheme];
    }),
  );
  // Requirements are alternatives, so the scopes of one are enough.
  const scopes = requirements
    .map((requirement) => unique(requirement.flatMap(([, own]) => own)))
    .find((list) => list.length > 0);
  return authOf(alternatives, { ...details, scopes });
}
