import { bindingsOf } from '@waypost/model';
import type { Binding, Capability, Interface, JsonObject, Service } from '@waypost/model';
import { Field, memberNames, otherMembers } from '../../fields/field';
import { readPublisher } from '../../fields/identity';
import { compact, nonEmpty } from '../../json/objects';
import { isSigned } from '../../signing/jws';
import { DEFAULT_VERSION, descriptionOf, displayName } from '../card-text';
import { A2A_MEMBERS } from './read-card';
import { skillFields, skillId } from './read-interface';
import { readRequirements } from './read-security';
import { sdkPayload } from './signed-payload';
import { securityOf, writeRequirements, writeSchemes } from './write-security';

const CARD_MEMBERS = new Set([...A2A_MEMBERS, ...memberNames('endpoint serviceEndpoint')]);
const SKILL_MEMBERS = memberNames(`
  id name description tags examples inputModes outputModes
  security securityRequirements
`);
const DEFAULT_MODES = ['text/plain'];

/**
 * One card for the clients of 1.0 and of 0.3, for those versions that the agent supports. Members that A2A
 * does not define are carried over from the agent's own card.
 */
export function writeA2aCard(service: Service, iface: Interface): JsonObject {
  const original = iface.card ?? {};
  const card = Field.root(original);
  const bindings = bindingsOf(iface).filter(({ endpoint }) => endpoint !== undefined);
  const older = bindings.filter((binding) => olderVersion(binding));
  const withOlder = older.length > 0;
  const security = securityOf(card, iface.auth);
  const skills = new Map(skillFields(card).map((skill) => [skillId(skill), skill]));
  const capabilities = writeCapabilities(iface, card);

  const written = compact({
    ...otherMembers(original, CARD_MEMBERS),
    name: displayName(service),
    description: descriptionOf(service),
    version: service.version ?? DEFAULT_VERSION,
    provider: writeProvider(service, card),
    documentationUrl: service.documentationUrl,
    iconUrl: service.logoUrl,
    supportedInterfaces: bindings.flatMap(writeInterfaces),
    ...writeOlderMembers(older),
    supportsAuthenticatedExtendedCard: (withOlder && capabilities.extendedAgentCard) || undefined,
    capabilities,
    securitySchemes: writeSchemes(security, withOlder),
    ...writeRequirements(security.requirements, withOlder),
    defaultInputModes: iface.inputModes ?? DEFAULT_MODES,
    defaultOutputModes: iface.outputModes ?? DEFAULT_MODES,
    skills: iface.capabilities.map((skill) => {
      const own = skills.get(skill.id);
      const requirements = own && security.own ? readRequirements(own) : [];
      return { ...writeSkill(skill, own), ...writeRequirements(requirements, withOlder) };
    }),
  });
  // Signers differ on what they cover, so the only card that is sure to verify is the one signed.
  return isSigned(original) && sdkPayload(original) === sdkPayload(written) ? original : written;
}

/** A card that names no version is one of 0.3 or before. */
function a2aVersions({ protocolVersions }: Binding): string[] {
  return nonEmpty(protocolVersions) ?? ['0.3'];
}

function olderVersion(binding: Binding): string | undefined {
  return a2aVersions(binding).find((version) => version.startsWith('0.'));
}

function writeInterfaces(binding: Binding): JsonObject[] {
  const { endpoint: url, transport: protocolBinding = 'JSONRPC', tenant } = binding;
  return a2aVersions(binding).map((protocolVersion) =>
    compact({ url, protocolBinding, protocolVersion, tenant }),
  );
}

function writeOlderMembers(bindings: Binding[]): JsonObject {
  const [first] = bindings;
  if (!first) return {};
  const all = bindings.map(({ endpoint: url, transport = 'JSONRPC' }) => ({ url, transport }));
  return {
    url: first.endpoint,
    preferredTransport: first.transport ?? 'JSONRPC',
    protocolVersion: `${olderVersion(first)}.0`,
    additionalInterfaces: all.length > 1 ? all : undefined,
  };
}

/** The agent's own provider wins. A signed card that names none stays as it is. */
function writeProvider(service: Service, card: Field): JsonObject | undefined {
  const own = readPublisher(card.get('provider'));
  const fallback = card.get('signatures').items().length > 0 ? undefined : service.publisher;
  const url = own?.url ?? fallback?.url;
  return url === undefined ? undefined : { organization: own?.name ?? fallback?.name, url };
}

function writeCapabilities({ features }: Interface, card: Field): JsonObject {
  const own = card.get('capabilities');
  const extensions = own
    .get('extensions')
    .items()
    .map((extension) =>
      compact({
        uri: (extension.isObject ? extension.get('uri') : extension).text(),
        description: extension.get('description').text(),
        required: extension.get('required').flag(),
        params: extension.get('params').object(),
      }),
    );
  return compact({
    streaming: features.streaming,
    pushNotifications: features.pushNotifications,
    extendedAgentCard:
      own.get('extendedAgentCard').flag() ??
      (card.get('supportsAuthenticatedExtendedCard').flag() || undefined),
    extensions: nonEmpty(extensions.filter(({ uri }) => uri !== undefined)),
  });
}

function writeSkill(skill: Capability, own: Field | undefined): JsonObject {
  const {
    name,
    id = name,
    description = name,
    tags = [],
    examples,
    inputModes,
    outputModes,
  } = skill;
  const others = own?.isObject ? otherMembers(own.object() ?? {}, SKILL_MEMBERS) : {};
  return compact({ ...others, id, name, description, tags, examples, inputModes, outputModes });
}
