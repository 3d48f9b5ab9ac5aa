import { isJsonObject } from '@waypost/model';
import type { Auth, AuthScheme, JsonObject } from '@waypost/model';
import { authOf, issuerOf, schemeOf } from '../../fields/auth';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { compact, nonEmpty, oncePerObject, unique } from '../../json/objects';
import type { Refs } from './refs';
import { linkFrom } from './servers';
import type { Server } from './servers';

const MAX_ITEMS = 20;
const MAX_SCHEMES = 1000;
const MAX_SCOPES = 100;
const MAX_TEXT = 2048;
const SCHEME_MEMBERS = ['type', 'scheme', 'in', 'name', 'flows', 'openIdConnectUrl'];
const FLOWS = ['authorizationCode', 'clientCredentials', 'password', 'implicit'];

type Scheme = Omit<Auth, 'schemes'> & { scheme: AuthScheme };

/** Gives the reader of a `security` list. Relative links resolve against the API's `server`. */
export function securityReader(
  root: Field,
  refs: Refs,
  server: Server | undefined,
): (security: unknown) => Auth | undefined {
  const defined = root.get('components').get('securitySchemes');
  const known = new Map<string, Scheme>();

  function schemeNamed(name: string): Scheme {
    const earlier = known.get(name);
    if (earlier) return earlier;
    if (known.size >= MAX_SCHEMES || name.length > MAX_TEXT) return { scheme: 'other' };
    const all = isJsonObject(defined.value) ? defined.value : {};
    const definition = refs.objectAt(all[name], SCHEME_MEMBERS);
    if (!definition) defined.warn('unknown-scheme', `${quote(name)} is required but not defined.`);
    const scheme = readScheme(definition ?? {}, server);
    known.set(name, scheme);
    return scheme;
  }

  return oncePerObject((security) => {
    if (!Array.isArray(security)) return undefined;
    const requirements = security
      .slice(0, MAX_ITEMS)
      .filter(isJsonObject)
      .map((requirement) => Object.entries(requirement).slice(0, MAX_ITEMS));
    let details: Omit<Auth, 'schemes'> = {};
    const alternatives = requirements.map((requirement) =>
      requirement.map(([name]) => {
        const { scheme, ...own } = schemeNamed(name);
        details = { ...own, ...details };
        return scheme;
      }),
    );
    // Requirements are alternatives, so the scopes of one are enough.
    const scopes = requirements
      .map((requirement) => requirement.flatMap(([, own]) => textsIn(own)))
      .find((list) => list.length > 0);
    return authOf(alternatives, { ...details, scopes: nonEmpty(unique(scopes ?? [])) });
  });
}

function readScheme(definition: JsonObject, server: Server | undefined): Scheme {
  const { type, name, flows } = definition;
  const link = (value: unknown): string | undefined =>
    isText(value) ? linkFrom(server, value) : undefined;
  const flowLink = (member: string): string | undefined =>
    FLOWS.map((flow) => (isJsonObject(flows) ? flows[flow] : undefined))
      .map((flow) => (isJsonObject(flow) ? link(flow[member]) : undefined))
      .find(Boolean);
  const word = type === 'http' ? definition.scheme : type;
  const scheme = isText(word) ? schemeOf(word) : 'other';
  const place = isText(definition.in) ? definition.in : 'header';
  return compact({
    scheme: scheme === 'none' ? 'other' : scheme,
    apiKey: scheme === 'apiKey' && isText(name) ? { in: place, name } : undefined,
    issuer: issuerOf(link(definition.openIdConnectUrl)) || undefined,
    authorizationUrl: flowLink('authorizationUrl'),
    tokenUrl: flowLink('tokenUrl'),
  });
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '' && value.length <= MAX_TEXT;
}

function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.slice(0, MAX_SCOPES).filter(isText) : [];
}
