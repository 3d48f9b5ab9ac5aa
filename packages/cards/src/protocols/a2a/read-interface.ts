import type { Binding, Capability, Interface } from '@waypost/model';
import { capList, preferredBinding, readEndpoint, readVersions } from '../../fields/addresses';
import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { compact, nonEmpty } from '../../json/objects';
import { readCardAuth, readRequiredAuth, readSchemes } from './read-security';
import type { Scheme } from './read-security';

const BINDINGS: [RegExp, string][] = [
  [/jsonrpc|^a2a$/, 'JSONRPC'],
  [/^grpc/, 'GRPC'],
  [/^(?:https?\+?(?:json|rest)?|rest)$/, 'HTTP+JSON'],
];
const MODES = new Map([
  ['text', 'text/plain'],
  ['json', 'application/json'],
  ['data', 'application/json'],
]);
const GRPC_ADDRESS = /^(?:grpcs?:\/\/|dns:\/{0,3})?(?:[\w.-]+|\[[\da-f:]+\]):\d+$/i;

/** The interface that an A2A card of any version describes. */
export function readA2aInterface(card: Field): Interface {
  const schemes = readSchemes(card);
  const capabilities = card.get('capabilities');
  const extensions = capabilities.object() ? capabilities.get('extensions').items() : [];
  const ap2 = extensions.some((one) => /\bap2\b/i.test(one.get('uri').text() ?? ''));
  return compact({
    protocol: 'a2a',
    ...preferredBinding(readBindings(card)),
    auth: readCardAuth(card, schemes),
    features: compact({
      streaming: capabilities.get('streaming').flag(),
      pushNotifications: capabilities.get('pushNotifications').flag(),
      ap2Mandates: ap2 || undefined,
    }),
    inputModes: readModes(card.get('defaultInputModes')),
    outputModes: readModes(card.get('defaultOutputModes')),
    capabilities: skillFields(card).flatMap((skill) => readSkill(skill, schemes) ?? []),
    cardUrl: card.context.url,
    card: card.object(),
  });
}

/** A2A compares versions by major and minor alone. */
function majorMinor(version: string): string {
  const [, major, minor = '0'] = /^v?(\d+)(?:\.(\d+)|$)/i.exec(version) ?? [];
  return major ? `${major}.${minor}` : version;
}

function readBindings(card: Field): Binding[] {
  const cardVersions = readVersions(card.get('protocolVersion', 'protocolVersions'));
  const read = (item: Field, transport: Field, address: Field): Binding => {
    const binding = readTransport(transport);
    const versions = nonEmpty(readVersions(item.get('protocolVersion'))) ?? cardVersions;
    const text = address.text() ?? '';
    return {
      endpoint: binding === 'GRPC' && GRPC_ADDRESS.test(text) ? text : readEndpoint(address),
      transport: binding,
      protocolVersions: versions.map(majorMinor),
      tenant: item.get('tenant').text(),
    };
  };
  const readList = (list: Field): Binding[] =>
    capList(list.items(), list).map((item) => {
      const address = item.isObject ? item.named('url', 'endpoint') : item;
      return read(item, item.get('protocolBinding', 'transport', 'type', 'protocol'), address);
    });

  // An interface whose address is faulty is not replaced by another that the card did not choose.
  const supported = card.get('supportedInterfaces');
  if (supported.items().some((item) => !item.isObject || item.has('url', 'endpoint'))) {
    return readList(supported);
  }
  return [
    read(card, card.get('preferredTransport'), card.get('url', 'endpoint', 'serviceEndpoint')),
    ...readList(card.get('additionalInterfaces')),
  ];
}

function readTransport(field: Field): string {
  const written = field.text();
  if (written === undefined) return 'JSONRPC';
  const known = BINDINGS.find(([pattern]) => pattern.test(normalizeName(written)))?.[1];
  // A custom binding is legal, and is named by a URI.
  if (known !== written && !written.includes(':')) {
    const outcome = known ? `was read as ${known}` : 'is no binding that stock clients know';
    field.warn('transport', `${quote(written)} ${outcome}. Write JSONRPC, HTTP+JSON or GRPC.`);
  }
  return known ?? written;
}

function readModes(field: Field): string[] | undefined {
  const modes = field.words().map((mode) => {
    const type = MODES.get(mode.toLowerCase());
    if (type) field.warn('media-type', `Modes are media types: write ${type} for ${quote(mode)}.`);
    return type ?? mode;
  });
  return nonEmpty([...new Set(modes)]);
}

export function skillFields(card: Field): Field[] {
  return card.get('skills').itemsOrMembers('id', 'name');
}

/** A skill's id. In a map of skills, its key serves. */
export function skillId(skill: Field): string | undefined {
  const key =
    typeof skill.key === 'string' && normalizeName(skill.key) !== 'skills' ? skill.key : undefined;
  if (!skill.isObject) return key ?? skill.text();
  return skill.get('id').text() ?? key ?? skill.get('name').text();
}

function readSkill(skill: Field, schemes: Map<string, Scheme>): Capability | undefined {
  const id = skillId(skill);
  if (id === undefined) {
    skill.warn('invalid-capability', 'This skill was left out. Give it an "id" and a "name".');
    return undefined;
  }
  if (!skill.isObject) skill.mistyped('an object', true);
  return compact({
    name: skill.get('name').text() ?? id,
    kind: 'skill',
    id,
    description: skill.get('description').text(),
    tags: nonEmpty(skill.get('tags').words()),
    examples: nonEmpty(skill.get('examples').texts()),
    inputModes: readModes(skill.get('inputModes')),
    outputModes: readModes(skill.get('outputModes')),
    inputSchema: skill.get('inputSchema').object(),
    outputSchema: skill.get('outputSchema').object(),
    auth: readRequiredAuth(skill, schemes),
  });
}
