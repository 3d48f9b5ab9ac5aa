import { identifierDomain, isReadOnly, trustRank } from '@waypost/model';
import type { Requirements } from '@waypost/model';
import {
  acceptedCredentials,
  canAuthenticate,
  listOf,
  sameMode,
  sameVersion,
  sameWord,
} from './comparisons';
import type { Offer } from './offer';

/** One requirement, ready to try on many offers. Only an offer that is shown needs its message. */
export interface Condition<O = Offer> {
  code: string;
  /** Without this it is the same for all of an interface's capabilities, and is tried once. */
  readsCapability?: boolean;
  holds(offer: O): boolean;
  explain(offer: O): string;
}

/** Gives nothing for a value that asks for nothing. */
type Rule<Value> = (wanted: Value) => Omit<Condition, 'code'> | undefined;
type Words = string | string[];
type Stated = (offer: Offer) => (string | undefined)[];

function present(values: (string | undefined)[]): string[] {
  return values.filter((value) => value !== undefined);
}

function anyOf(subject: string, stated: Stated, same = sameWord): Rule<Words> {
  return (words) => {
    const wanted = listOf(words);
    if (wanted.length === 0) return undefined;
    return {
      holds: (offer) =>
        stated(offer).some((has) => has !== undefined && wanted.some((word) => same(word, has))),
      explain: (offer) => {
        const has = [...new Set(present(stated(offer)))].join(', ');
        const found = has ? `Its ${subject} is ${has}` : `It states no ${subject}`;
        return `${found}; ${wanted.join(' or ')} is required`;
      },
    };
  };
}

function allOf(subject: string, stated: (offer: Offer) => string[], same = sameWord): Rule<Words> {
  return (words) => {
    const missing = (offer: Offer): string[] =>
      listOf(words).filter((word) => !stated(offer).some((has) => same(word, has)));
    return {
      holds: (offer) => missing(offer).length === 0,
      explain: (offer) => `Its ${subject} lack ${missing(offer).join(' and ')}`,
    };
  };
}

function modes(subject: string, key: 'inputModes' | 'outputModes'): Rule<Words> {
  return allOf(subject, ({ face, capability }) => capability?.[key] ?? face[key] ?? [], sameMode);
}

function flag(holds: (offer: Offer) => boolean, explain: (offer: Offer) => string): Rule<boolean> {
  return (wanted) => (wanted ? { holds, explain } : undefined);
}

function feature(key: 'streaming' | 'pushNotifications', label: string): Rule<boolean> {
  return flag(
    ({ face }) => face.features[key] === true,
    ({ face }) => `Its ${face.protocol} interface does not state support for ${label}`,
  );
}

const canPresent: Rule<Words> = (held) => ({
  holds: ({ face, capability }) => canAuthenticate(listOf(held), capability?.auth ?? face.auth),
  explain: ({ face, capability }) => {
    const needed = acceptedCredentials(capability?.auth ?? face.auth)
      .map((schemes) => schemes.join(' with ').replace('other', 'a credential of another kind'))
      .join(' or ');
    return `It needs ${needed}; the caller can present ${listOf(held).join(', ') || 'nothing'}`;
  },
});

/** Values are compared as text, since a command line cannot tell `2` from `"2"`. */
const metadata: Rule<NonNullable<Requirements['metadata']>> = (wanted) => {
  const pairs = Object.entries(wanted).map(([key, value]) => [key, String(value)] as const);
  const missing = ({ service }: Offer): typeof pairs =>
    pairs.filter(
      ([key, value]) =>
        !listOf(service.metadata?.[key]).some(
          (has) => has === value || (typeof has !== 'string' && JSON.stringify(has) === value),
        ),
    );
  return {
    holds: (offer) => missing(offer).length === 0,
    explain: (offer) =>
      `Its metadata lacks ${missing(offer)
        .map((pair) => pair.join('='))
        .join(' and ')}`,
  };
};

type Wanted = Required<Requirements>;

const RULES: { [Key in keyof Wanted]: Rule<Wanted[Key]> } = {
  protocol: anyOf('protocol', ({ face }) => [face.protocol]),
  protocolVersion: anyOf(
    'protocol version',
    (offer) => offer.binding.protocolVersions,
    sameVersion,
  ),
  transport: anyOf('transport', ({ binding }) => [binding.transport]),
  streaming: feature('streaming', 'streaming'),
  pushNotifications: feature('pushNotifications', 'push notifications'),
  inputModes: modes('input modes', 'inputModes'),
  outputModes: modes('output modes', 'outputModes'),
  canPresent,
  capability: anyOf('capability', ({ capability }) => [capability?.name, capability?.id]),
  tags: allOf('tags', ({ service, capability }) => [...service.tags, ...(capability?.tags ?? [])]),
  owner: anyOf('owner', ({ service }) => [service.owner]),
  publisher: anyOf('publisher', ({ service }) => [
    identifierDomain(service.identifier),
    service.publisher?.name,
  ]),
  hosted: (wanted) => ({
    holds: ({ service }) => service.hosted === wanted,
    explain: () => (wanted ? 'It is not hosted here' : 'It is hosted here'),
  }),
  trust: (wanted) => ({
    holds: ({ service }) => trustRank(service.trust) >= trustRank(wanted),
    explain: ({ service }) => `Its trust is ${service.trust}; at least ${wanted} is required`,
  }),
  maturity: anyOf('maturity', ({ service }) => [service.maturity]),
  https: flag(
    ({ binding }) => /^https:/i.test(binding.endpoint ?? ''),
    () => 'It has no HTTPS endpoint',
  ),
  readOnly: flag(
    ({ capability }) => capability !== undefined && isReadOnly(capability),
    ({ capability }) => `${capability?.name ?? 'It'} is not marked as read-only`,
  ),
  metadata,
};

const READ_CAPABILITY = new Set<keyof Wanted>([
  'inputModes',
  'outputModes',
  'canPresent',
  'capability',
  'tags',
  'readOnly',
]);

function conditionFor<Key extends keyof Wanted>(
  code: Key,
  wanted: Wanted[Key] | undefined,
): Condition[] {
  const test = wanted === undefined ? undefined : RULES[code](wanted);
  return test ? [{ code, readsCapability: READ_CAPABILITY.has(code), ...test }] : [];
}

export function requirementConditions(require: Requirements): Condition[] {
  const codes = Object.keys(RULES) as (keyof Wanted)[];
  return codes.flatMap((code) => conditionFor(code, require[code]));
}
