import { isJsonObject } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { SHORT_NAME } from '../conventions';
import { capList, readEndpoint, readImage, readLink } from '../fields/addresses';
import { readAuthentication } from '../fields/auth';
import { readDate } from '../fields/dates';
import type { Field } from '../fields/field';
import { cardService, readMaturity, readPublisher } from '../fields/identity';
import type { Format } from '../fields/reading';
import { compact } from '../json/objects';
import { findProtocol } from '../protocols';

const MAPS = ['interfaces', 'services', 'modules'];

/** The Unified AI Card in both drafts, with the variants of their examples. */
export const aiCard: Format = {
  pathPattern: /(?:^|\/)ai-card\.json$/,
  hint: 'An AI Card has "id", "name" and "protocols".',

  recognizes(root, expectedKind) {
    const map = root.get('protocols', ...MAPS);
    if (protocolItems(map).some((item) => item.has('protocolSpecific'))) return true;
    if (!root.has('id', 'identifier') || root.has('skills', 'remotes')) return false;
    const isLabelled = root.has('specVersion') || expectedKind === 'ai-card';
    return isLabelled && (typeof map.value === 'object' || root.has('artifacts', 'publisher'));
  },

  read(root) {
    const map = root.named('protocols', ...MAPS);
    root.expect('The AI Card', '$schema', 'specVersion', 'description', 'publisher');
    root.expect('The AI Card', 'createdAt', 'updatedAt', ...(map.present ? [] : ['protocols']));
    if (!root.has('identifier')) root.expect('The AI Card', 'id');
    if (!root.has('displayName')) root.expect('The AI Card', 'name');

    const name = root.get('name', 'displayName').text();
    const shortName = root.get('extensions').get(SHORT_NAME).text();
    const items = capList(protocolItems(map), map);
    const locators = capList(apiLocators(root), root);
    const service = cardService(root, {
      identifier: root.get('id', 'identifier').text(),
      name: shortName ?? name,
      title: shortName && name,
      version: root.get('version').text(),
      description: root.get('description').text(),
      tags: root.get('tags').words(),
      examples: root.get('examples').texts(),
      maturity: readMaturity(root.get('maturity')),
      publisher: readPublisher(root.get('publisher')),
      documentationUrl: readLink(root.get('documentationUrl')),
      logoUrl: readImage(root.get('logoUrl')),
      metadata: root.get('metadata').object(),
      updatedAt: readDate(root.get('updatedAt')),
      interfaces: items.map((item) => readProtocol(item, locators, items.length === 1)),
    });
    return { kind: 'ai-card', services: [service] };
  },
};

/** Takes a map of protocols, a map of lists of them, or a plain list. */
function protocolItems(map: Field): Field[] {
  if (typeof map.value !== 'object') return [];
  return (map.isObject ? map.members() : map.items())
    .flatMap((member) => (Array.isArray(member.value) ? member.items() : [member]))
    .filter((item) => isJsonObject(item.value));
}

function protocolName(item: Field): string {
  // Within a map of lists, the item's own key is a number and its list's is the name.
  const key = item.path
    .split('/')
    .slice(2)
    .findLast((segment) => !/^\d+$/.test(segment));
  const name = key ?? item.get('type', 'id').text() ?? 'other';
  return name.toLowerCase().replace(/^protocol(?:\/|~1)/, '');
}

function apiLocators(parent: Field): Field[] {
  return parent
    .get('locators')
    .items()
    .filter((locator) => (locator.get('role').text() ?? 'api') === 'api')
    .map((locator) => locator.get('uri', 'url'));
}

function readProtocol(item: Field, cardLocators: Field[], alone: boolean): Interface {
  const protocol = protocolName(item);
  const payload = item.has('protocolSpecific', 'data')
    ? item.get('protocolSpecific', 'data')
    : item;
  const iface = readPayload(protocol, payload);
  // The card's address is not that of a native card.
  delete iface.cardUrl;
  iface.auth = readAuthentication(item.get('authentication')) ?? iface.auth;
  if (iface.endpoint !== undefined || findProtocol(protocol)?.isCallable === false) return iface;

  // Locators at the root do not say which protocol they serve, but their paths often do.
  const locator =
    apiLocators(payload)[0] ?? cardLocators.find((uri) => alone || uri.text()?.includes(protocol));
  const endpoint = locator && readEndpoint(locator);
  if (endpoint === undefined) return iface;
  return { ...iface, ...findProtocol(protocol)?.locatorBinding(payload), endpoint };
}

function readPayload(protocol: string, payload: Field): Interface {
  const known = findProtocol(protocol);
  if (known) return known.readInterface(payload);
  return compact({
    protocol,
    endpoint: readEndpoint(payload.get('endpoint', 'url')),
    protocolVersions: [],
    auth: readAuthentication(payload.get('authentication')) ?? { schemes: [] },
    features: {},
    capabilities: [],
    card: payload.object(),
  });
}
