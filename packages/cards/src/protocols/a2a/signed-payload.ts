import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { canonical, unique, without } from '../../json/objects';
import { canonicalOrNothing } from '../../signing/digest';

/**
 * The A2A 1.0 card as its protobuf defines it. `flag` is left out when false, `*` stands for any
 * key of a map, and `!` marks a member that the specification keeps even when it is empty.
 */
type Shape = 'value' | 'flag' | [Shape] | { [member: string]: Shape };

function values(...names: string[]): Record<string, Shape> {
  return Object.fromEntries(names.map((name) => [name, 'value']));
}

const REQUIREMENTS: Shape = [{ schemes: { '*': values('list') } }];
const FLOW = values(
  'authorizationUrl',
  'deviceAuthorizationUrl',
  'tokenUrl',
  'refreshUrl',
  'scopes',
);
const SCHEME: Shape = {
  apiKeySecurityScheme: values('description', 'location', 'name'),
  httpAuthSecurityScheme: values('description', 'scheme', 'bearerFormat'),
  oauth2SecurityScheme: {
    ...values('description', 'oauth2MetadataUrl'),
    flows: { '*': { ...FLOW, pkceRequired: 'flag' } },
  },
  openIdConnectSecurityScheme: values('description', 'openIdConnectUrl'),
  mtlsSecurityScheme: values('description'),
};
const CARD: Shape = {
  ...values('name!', 'description!', 'version!', 'documentationUrl', 'iconUrl'),
  ...values('defaultInputModes!', 'defaultOutputModes!'),
  'supportedInterfaces!': [values('url!', 'protocolBinding!', 'protocolVersion!', 'tenant')],
  provider: values('url!', 'organization!'),
  'capabilities!': {
    ...values('streaming', 'pushNotifications', 'extendedAgentCard'),
    extensions: [{ ...values('uri', 'description', 'params'), required: 'flag' }],
  },
  securitySchemes: { '*': SCHEME },
  securityRequirements: REQUIREMENTS,
  'skills!': [
    {
      ...values('id!', 'name!', 'description!', 'tags!', 'examples', 'inputModes', 'outputModes'),
      securityRequirements: REQUIREMENTS,
    },
  ],
};

/** What the official SDKs sign: the members of 1.0, less everything that is empty. */
export function sdkPayload(card: JsonObject): string {
  return canonical(withoutEmpty(project(card, CARD)) ?? {});
}

/**
 * The payloads that a card's signature may be over. Only the last, the JSON as it came, covers
 * the members of 0.3, so it alone counts for a card that has no `supportedInterfaces`.
 */
export function possiblePayloads(card: JsonObject): { payload: string; coversAddress: boolean }[] {
  const { supportedInterfaces } = card;
  const coversAddress =
    Array.isArray(supportedInterfaces) &&
    supportedInterfaces.some((item) => isJsonObject(item) && typeof item.url === 'string');
  const whole = without(card, 'signatures');
  const payloads = (forms: unknown[]): string[] =>
    unique(forms.flatMap((form) => canonicalOrNothing(form) ?? []));
  const known = project(card, CARD);
  return [
    ...payloads([withoutEmpty(known), known]).map((payload) => ({ payload, coversAddress })),
    ...payloads([whole, withoutEmpty(whole)]).map((payload) => ({ payload, coversAddress: true })),
  ];
}

function project(value: unknown, shape: Shape): unknown {
  if (shape === 'value') return value;
  if (shape === 'flag') return value || undefined;
  if (Array.isArray(shape)) {
    return Array.isArray(value) ? value.map((item) => project(item, shape[0])) : undefined;
  }
  if (!isJsonObject(value)) return undefined;
  const each = shape['*'];
  if (each) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, project(item, each)]),
    );
  }
  const members = Object.entries(shape).flatMap(([marked, memberShape]) => {
    const name = marked.replace('!', '');
    const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const member = project(value[name] ?? value[snakeCase], memberShape);
    return marked === name && isEmpty(member) ? [] : [[name, member]];
  });
  return Object.fromEntries(members);
}

function isEmpty(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.keys(value).length === 0;
  return value === undefined || value === null || value === '';
}

function withoutEmpty(value: unknown): unknown {
  let kept = value;
  if (Array.isArray(value)) kept = value.map(withoutEmpty).filter((item) => item !== undefined);
  if (isJsonObject(value)) {
    const members = Object.entries(value).map(([key, item]) => [key, withoutEmpty(item)]);
    kept = Object.fromEntries(members.filter(([, item]) => item !== undefined));
  }
  return isEmpty(kept) ? undefined : kept;
}
