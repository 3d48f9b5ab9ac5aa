import { identifierDomain, isOpen, isReadOnly, trustRank } from '@waypost/model';
import type { Auth, Requirements } from '@waypost/model';
import { memoizeWeak } from '../memoize';
import type { CallOption } from './call-option';
import { acceptedCredentials, canAuthenticate, listOf, sameMode, sameVersion } from './comparisons';

/** One requirement, ready to try on many call options. Only a call option that is shown needs its message. */
export interface Condition<O = CallOption> {
  code: string;
  /** With this it is the same for all of an interface's bindings, and without it for all its capabilities. */
  readsCapability?: boolean;
  holds(option: O): boolean;
  explain(option: O): string;
  /** Rules out most ineligible services without visiting their call options. */
  prefilter: Prefilter<O>;
}

/** A call option can meet its condition only if each of `needs` accepts one of the values that it states. */
export interface Prefilter<O = CallOption> {
  /** Tells apart the conditions of one code that state different things. */
  variant?: string;
  /** It does not depend on the required value. A long list that call options share is the same array for each. */
  stated(option: O): string[][];
  needs: ((value: string) => boolean)[];
}

const MET = [['met']];

/** For a condition that is the same in every request. */
export function fixedPrefilter<O>(holds: (option: O) => boolean, variant?: string): Prefilter<O> {
  return { variant, stated: (option) => (holds(option) ? MET : []), needs: [() => true] };
}

/** Gives nothing for a value that asks for nothing. */
type Rule<Value> = (wanted: Value) => Omit<Condition, 'code'> | undefined;
type Words = string | string[];
type Stated = (option: CallOption) => (string | undefined)[];

function present(values: (string | undefined)[]): string[] {
  return values.filter((value) => value !== undefined);
}

const NONE: string[] = [];
/** How many of a service's own values a message lists. */
const MOST_STATED = 20;
/** How many of a requirement's words or pairs a prefilter asks for. */
const MOST_PREFILTERED = 8;

function isOneOf(wanted: string[]): (has: string) => boolean {
  const words = new Set(wanted.map((word) => word.toLowerCase()));
  return (has) => words.has(has.toLowerCase());
}

function isVersionOf(wanted: string[]): (has: string) => boolean {
  return (has) => wanted.some((version) => sameVersion(version, has));
}

function anyOf(subject: string, stated: Stated, among = isOneOf): Rule<Words> {
  return (words) => {
    const wanted = listOf(words);
    if (wanted.length === 0) return undefined;
    const isWanted = among(wanted);
    return {
      holds: (option) => stated(option).some((has) => has !== undefined && isWanted(has)),
      prefilter: { stated: (option) => [present(stated(option))], needs: [isWanted] },
      explain: (option) => {
        const has = [...new Set(present(stated(option)))].slice(0, MOST_STATED).join(', ');
        const found = has ? `Its ${subject} is ${has}` : `It states no ${subject}`;
        return `${found}; ${wanted.join(' or ')} is required`;
      },
    };
  };
}

/** Gives the function that picks, of the wanted words, those that a list has. */
type WordFilter = (wanted: string[]) => (list: string[]) => string[];

const findWords: WordFilter = (wanted) => {
  const spellings = new Map<string, string[]>();
  for (const word of wanted) {
    spellings.set(word.toLowerCase(), [...(spellings.get(word.toLowerCase()) ?? []), word]);
  }
  return (list) => list.flatMap((has) => spellings.get(has.toLowerCase()) ?? NONE);
};

const findModes: WordFilter = (wanted) => {
  // A whole catalog has few distinct modes.
  const covered = new Map<string, string[]>();
  return (list) =>
    [...new Set(list)].flatMap((has) => {
      if (!covered.has(has))
        covered.set(
          has,
          wanted.filter((mode) => sameMode(mode, has)),
        );
      return covered.get(has)!;
    });
};

function allOf(
  subject: string,
  stated: (option: CallOption) => string[][],
  filter: WordFilter,
): Rule<Words> {
  return (words) => {
    const wanted = [...new Set(listOf(words))];
    const find = filter(wanted);
    const foundIn = (list: string[]): Set<string> => new Set(find(list));
    // A service's or an interface's list stands behind each of its capabilities.
    const foundInLong = memoizeWeak(foundIn);
    const lacks = (option: CallOption): ((word: string) => boolean) => {
      const found = stated(option)
        .filter((list) => list.length > 0)
        .map((list) => (list.length > MOST_STATED ? foundInLong(list) : foundIn(list)));
      return (word) => !found.some((some) => some.has(word));
    };
    return {
      holds: (option) => !wanted.some(lacks(option)),
      prefilter: {
        stated,
        needs: wanted.slice(0, MOST_PREFILTERED).map((word) => (has) => find([has]).includes(word)),
      },
      explain: (option) => `Its ${subject} lack ${wanted.filter(lacks(option)).join(' and ')}`,
    };
  };
}

function modes(subject: string, key: 'inputModes' | 'outputModes'): Rule<Words> {
  return allOf(
    subject,
    ({ iface, capability }) => [capability?.[key] ?? iface[key] ?? NONE],
    findModes,
  );
}

function flag(
  holds: (option: CallOption) => boolean,
  explain: (option: CallOption) => string,
): Rule<boolean> {
  return (wanted) => (wanted ? { holds, explain, prefilter: fixedPrefilter(holds) } : undefined);
}

function feature(key: 'streaming' | 'pushNotifications', label: string): Rule<boolean> {
  return flag(
    ({ iface }) => iface.features[key] === true,
    ({ iface }) => `Its ${iface.protocol} interface does not state support for ${label}`,
  );
}

const canPresent: Rule<Words> = (words) => {
  const available = [...new Set(listOf(words))];
  const suffices = (auth: Auth): boolean => canAuthenticate(available, auth);
  const sufficesForMany = memoizeWeak(suffices);
  const credentialSets = memoizeWeak((auth: Auth) =>
    (isOpen(auth) ? [[]] : acceptedCredentials(auth)).map((set) => JSON.stringify(set)),
  );
  return {
    holds: ({ iface, capability }) => {
      const auth = capability?.auth ?? iface.auth;
      return auth.combinations ? sufficesForMany(auth) : suffices(auth);
    },
    prefilter: {
      stated: ({ iface, capability }) => [credentialSets(capability?.auth ?? iface.auth)],
      needs: [(set) => (JSON.parse(set) as string[]).every((scheme) => available.includes(scheme))],
    },
    explain: ({ iface, capability }) => {
      const needed = acceptedCredentials(capability?.auth ?? iface.auth)
        .slice(0, MOST_STATED)
        .map((schemes) => schemes.join(' with ').replace('other', 'a credential of another kind'))
        .join(' or ');
      return `It needs ${needed}; the caller can present ${available.join(', ') || 'nothing'}`;
    },
  };
};

/** Only their starts, so that a long key is not copied for each of its values. */
function pairText(key: string, value: string): string {
  return `${key.slice(0, 100)}=${value.slice(0, 100)}`;
}

/** Values are compared as text, since a command line cannot tell `2` from `"2"`. */
const metadata: Rule<NonNullable<Requirements['metadata']>> = (wanted) => {
  const pairs = Object.entries(wanted).map(([key, value]) => [key, String(value)] as const);
  const lacks = ({ service }: CallOption, [key, value]: (typeof pairs)[number]): boolean =>
    !listOf(service.metadata?.[key]).some(
      (has) => has === value || (typeof has !== 'string' && JSON.stringify(has) === value),
    );
  const statedPairs = memoizeWeak((service: CallOption['service']) =>
    Object.entries(service.metadata ?? {}).flatMap(([key, values]) =>
      listOf(values).map((has) =>
        pairText(key, typeof has === 'string' ? has : JSON.stringify(has)),
      ),
    ),
  );
  const missing = (option: CallOption): typeof pairs => pairs.filter((pair) => lacks(option, pair));
  return {
    holds: (option) => !pairs.some((pair) => lacks(option, pair)),
    prefilter: {
      stated: ({ service }) => [statedPairs(service)],
      needs: pairs.slice(0, MOST_PREFILTERED).map(([key, value]) => {
        const pair = pairText(key, value);
        return (has) => has === pair;
      }),
    },
    explain: (option) =>
      `Its metadata lacks ${missing(option)
        .map((pair) => pair.join('='))
        .join(' and ')}`,
  };
};

type AllRequirements = Required<Requirements>;

const RULES: { [Key in keyof AllRequirements]: Rule<AllRequirements[Key]> } = {
  protocol: anyOf('protocol', ({ iface }) => [iface.protocol]),
  protocolVersion: anyOf(
    'protocol version',
    (option) => option.binding.protocolVersions,
    isVersionOf,
  ),
  transport: anyOf('transport', ({ binding }) => [binding.transport]),
  streaming: feature('streaming', 'streaming'),
  pushNotifications: feature('pushNotifications', 'push notifications'),
  inputModes: modes('input modes', 'inputModes'),
  outputModes: modes('output modes', 'outputModes'),
  canPresent,
  capability: anyOf('capability', ({ capability }) => [capability?.name, capability?.id]),
  tags: allOf(
    'tags',
    ({ service, capability }) => [service.tags, capability?.tags ?? NONE],
    findWords,
  ),
  owner: anyOf('owner', ({ service }) => [service.owner]),
  publisher: anyOf('publisher', ({ service }) => [
    identifierDomain(service.identifier),
    service.publisher?.name,
  ]),
  hosted: (wanted) => ({
    holds: ({ service }) => service.hosted === wanted,
    prefilter: fixedPrefilter(({ service }) => service.hosted === wanted, String(wanted)),
    explain: () => (wanted ? 'It is not hosted here' : 'It is hosted here'),
  }),
  trust: (wanted) => ({
    holds: ({ service }) => trustRank(service.trust) >= trustRank(wanted),
    prefilter: fixedPrefilter(
      ({ service }) => trustRank(service.trust) >= trustRank(wanted),
      wanted,
    ),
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

const READ_CAPABILITY = new Set<keyof AllRequirements>([
  'inputModes',
  'outputModes',
  'canPresent',
  'capability',
  'tags',
  'readOnly',
]);

function conditionFor<Key extends keyof AllRequirements>(
  code: Key,
  wanted: AllRequirements[Key] | undefined,
): Condition[] {
  const test = wanted === undefined ? undefined : RULES[code](wanted);
  return test ? [{ code, readsCapability: READ_CAPABILITY.has(code), ...test }] : [];
}

export function requirementConditions(require: Requirements): Condition[] {
  const codes = Object.keys(RULES) as (keyof AllRequirements)[];
  return codes.flatMap((code) => conditionFor(code, require[code]));
}
