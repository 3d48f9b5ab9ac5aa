import type { Interface } from '@waypost/model';
import { readImage, readLink } from '../../fields/addresses';
import { normalizeName, memberNames } from '../../fields/field';
import type { Field } from '../../fields/field';
import { cardService, readPublisher } from '../../fields/identity';
import { misspelled } from '../../fields/misspelled';
import type { Format } from '../../fields/reading';
import { isStandardMcpCard } from '../recognize';
import { readA2aInterface, skillFields } from './read-interface';
import { A2A_CARD_RULES } from './rules';

/** The members that some version of A2A defines. */
const MEMBERS = `
  name description version provider documentationUrl iconUrl skills
  url preferredTransport additionalInterfaces supportedInterfaces capabilities
  protocolVersion protocolVersions defaultInputModes defaultOutputModes
  authentication securitySchemes security securityRequirements signatures
  supportsAuthenticatedExtendedCard
`;
export const A2A_MEMBERS = memberNames(MEMBERS);
const SPELLINGS = MEMBERS.trim().split(/\s+/);

/** A2A Agent Cards from 0.1 to 1.0, and mixtures of them. */
export const a2aCard: Format = {
  pathPattern: /(?:^|\/)agent(?:[-_]card)?\.json$/,
  hint: 'An A2A card has "name", "supportedInterfaces" and "skills" at its root.',
  rules: A2A_CARD_RULES,

  recognizes(root, expectedKind) {
    if (root.has('supportedInterfaces', 'defaultInputModes', 'preferredTransport')) {
      return root.has('name', 'skills');
    }
    if (!root.has('name') || isStandardMcpCard(root)) return false;
    const addressed = root.has('url', 'endpoint', 'serviceEndpoint');
    if (root.has('skills')) {
      // An index of Agent Skills has a name and skills too, but nothing to call.
      return (
        expectedKind === 'a2a' ||
        (expectedKind !== 'mcp' && (addressed || root.has('capabilities')))
      );
    }
    if (!addressed || root.has('tools', 'transport') || (expectedKind ?? 'a2a') !== 'a2a')
      return false;
    const capabilities = root.get('capabilities');
    // Other protocols have capabilities too: MCP's are its lists, and UCP's have dotted names.
    if (!capabilities.isObject || capabilities.has('tools', 'resources', 'prompts')) return false;
    return capabilities.members().every(({ key }) => !String(key).includes('.'));
  },

  read(root) {
    const iface = readA2aInterface(root);
    checkCard(root, iface);
    const service = cardService(root, {
      name: root.get('name').text(),
      version: root.get('version').text(),
      description: root.get('description').text(),
      tags: root.get('tags').words(),
      publisher: readPublisher(root.get('provider')),
      documentationUrl: readLink(root.get('documentationUrl')),
      logoUrl: readImage(root.get('iconUrl')),
      interfaces: [iface],
    });
    return { kind: 'a2a', services: [service] };
  },
};

function checkCard(root: Field, iface: Interface): void {
  root.expect('A2A', 'name', 'description', 'version', 'capabilities', 'skills');
  root.expect('A2A', 'defaultInputModes', 'defaultOutputModes');
  if (root.get('provider').isObject) root.get('provider').expect('A2A', 'organization', 'url');
  for (const skill of skillFields(root)) {
    if (skill.isObject) skill.expect('A2A', 'id', 'name', 'description', 'tags');
  }

  const interfaces = root.get('supportedInterfaces');
  const items = interfaces.items();
  for (const item of items) item.expect('A2A 1.0', 'url', 'protocolBinding', 'protocolVersion');
  const addresses = [root.peek('url'), ...items.map((item) => item.peek('url'))];
  if (iface.endpoint === undefined && !addresses.some(Boolean)) {
    const message = 'The card names nothing to call. List its address in "supportedInterfaces".';
    interfaces.fail('missing-endpoint', message);
  } else if (items.length === 0) {
    const message =
      'This card is older than A2A 1.0, whose clients need "supportedInterfaces". Add that beside "url".';
    interfaces.warn('older-format', message);
  }
  if (root.has('authentication')) {
    const message = 'This is from A2A 0.1. Use "securitySchemes" and "securityRequirements".';
    root.get('authentication').warn('older-format', message);
  }

  for (const member of root.members()) {
    if (A2A_MEMBERS.has(normalizeName(String(member.key)))) continue;
    const meant = misspelled(String(member.key), SPELLINGS);
    const advice = meant ? `Did you mean "${meant}"?` : 'Move it to "capabilities.extensions".';
    member.warn('unknown-member', `A2A has no such member. ${advice}`);
  }
}
