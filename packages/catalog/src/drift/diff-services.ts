import type { Capability, Difference, Interface, Service } from '@waypost/model';
import { capabilityKey, sameJson } from '@waypost/model';

type Place = Pick<Difference, 'protocol' | 'capability'>;
type Fields<T> = { harmless: (keyof T & string)[]; risky: (keyof T & string)[] };

const SERVICE_FIELDS: Fields<Service> = {
  harmless: [
    'identifier',
    'version',
    'isLatest',
    'name',
    'title',
    'description',
    'tags',
    'examples',
    'maturity',
    'publisher',
    'documentationUrl',
    'logoUrl',
    'metadata',
    'cardUrl',
  ],
  risky: [],
};
const INTERFACE_FIELDS: Fields<Interface> = {
  harmless: ['protocolVersions', 'features', 'inputModes', 'outputModes'],
  risky: ['endpoint', 'transport', 'tenant', 'alternates', 'auth', 'packages'],
};
const CAPABILITY_FIELDS: Fields<Capability> = {
  harmless: ['name', 'title', 'tags', 'examples', 'inputModes', 'outputModes'],
  risky: ['description', 'inputSchema', 'outputSchema', 'annotations', 'auth', 'http'],
};

/** What differs between two states of a service. The order of capabilities is no difference. */
export function diffServices(before: Service, after: Service): Difference[] {
  return [
    ...diffFields(before, after, SERVICE_FIELDS, {}),
    ...diffLists(before.interfaces, after.interfaces, {
      key: (iface) => iface.protocol,
      place: (iface) => ({ protocol: iface.protocol }),
      brief: ({ endpoint, capabilities }) => ({
        endpoint,
        capabilities: capabilities.map(({ name }) => name),
      }),
      diff: diffInterfaces,
    }),
  ];
}

function diffInterfaces(before: Interface, after: Interface, place: Place): Difference[] {
  return [
    ...diffFields(before, after, INTERFACE_FIELDS, place),
    ...diffFields(textOf(before), textOf(after), { harmless: [], risky: ['text'] }, place),
    ...diffLists(before.capabilities, after.capabilities, {
      key: capabilityKey,
      place: ({ name }) => ({ ...place, capability: name }),
      brief: (capability) => capability,
      diff: (was, is, at) => diffFields(was, is, CAPABILITY_FIELDS, at),
    }),
  ];
}

/** A skill's text instructs a model, so no change of it is harmless. */
function textOf({ protocol, card }: Interface): { text?: unknown } {
  return protocol === 'skill' ? { text: card?.text } : {};
}

function diffFields<T>(before: T, after: T, fields: Fields<T>, place: Place): Difference[] {
  return [...fields.risky, ...fields.harmless]
    .filter((field) => !sameJson(before[field], after[field]))
    .map((field) => ({
      kind: 'changed',
      risky: fields.risky.includes(field),
      ...place,
      field,
      before: before[field],
      after: after[field],
    }));
}

interface ListRules<T> {
  key: (item: T) => string;
  place: (item: T) => Place;
  brief: (item: T) => unknown;
  diff: (before: T, after: T, place: Place) => Difference[];
}

function diffLists<T>(
  before: T[],
  after: T[],
  { key, place, brief, diff }: ListRules<T>,
): Difference[] {
  // Items that share a key pair up in their order.
  const unpaired = new Map<string, T[]>();
  for (const item of before) {
    if (!unpaired.get(key(item))?.push(item)) unpaired.set(key(item), [item]);
  }
  // Taking from the end of a list costs nothing, however long it is.
  for (const items of unpaired.values()) items.reverse();

  const present = after.flatMap((item): Difference[] => {
    const was = unpaired.get(key(item))?.pop();
    return was
      ? diff(was, item, place(was))
      : [{ kind: 'added', risky: true, ...place(item), after: brief(item) }];
  });
  const removed = [...unpaired.values()]
    .flatMap((items) => items.toReversed())
    .map((item): Difference => ({
      kind: 'removed',
      risky: true,
      ...place(item),
      before: brief(item),
    }));
  return [...present, ...removed];
}

/** A harmless difference for each member of `after` that has another value in `before`. */
export function diffValues<T extends object>(before: T, after: T): Difference[] {
  return (Object.keys(after) as (keyof T & string)[])
    .filter((field) => !sameJson(before[field], after[field]))
    .map((field) => ({
      kind: 'changed',
      risky: false,
      field,
      before: before[field],
      after: after[field],
    }));
}
