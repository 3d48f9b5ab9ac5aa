import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';

const TRANSPORTS: [RegExp, string][] = [
  [/^(?:https?\+?)?sse$/, 'sse'],
  [/streamable|^https?(?:stream(?:ing)?|jsonrpc|post)?$|^jsonrpc|^remote$/, 'streamable-http'],
  [/^stdio$/, 'stdio'],
];
const SERVER_URL = /\/\/mcp[.-]|\/(?:mcp|sse|rpc|jsonrpc)(?:[/?]|$)/i;
const ADDRESSES = ['url', 'uri', 'serverUrl'];

export interface Remote {
  definition: Field;
  address: Field;
  type: Field;
  /** Its name in a map of transports. */
  key?: string;
}

/** The member by which a site's own manifest points at its MCP server. */
export function mentionedEndpoint(card: Field): Field | undefined {
  return [
    card.get('mcpEndpoint', 'mcpUrl', 'mcpServerUrl'),
    card.get('endpoints').get('mcp'),
    card.get('mcp', 'mcpServer'),
  ]
    .map((field) => (field.isObject ? field.get('endpoint', 'url') : field))
    .find(({ value }) => typeof value === 'string' && /^(?:https?:|\/)/.test(value));
}

/** `remotes` wins over the places where older and nonstandard cards name their address. */
export function remoteFields(card: Field): Remote[] {
  const remotes = card.get('remotes').itemsOrMembers('url', 'type');
  if (remotes.length > 0) return remotes.map(remoteOf);

  const transport = card.get('transport', 'transports');
  const listed = [transport, card.get('transports'), card.get('endpoints'), card.get('servers')]
    .flatMap(transportItems)
    .map(remoteOf);
  const addressed = listed.filter(({ address }) => address.present);
  const [{ type } = { type: card.get('transport', 'transportType') }] = listed;
  const own = mentionedEndpoint(card) ?? ownAddress(card, addressed.length > 0);
  if (own && !addressed.some((remote) => isRemote(remote))) {
    return [{ definition: card, address: own, type }, ...addressed];
  }
  if (listed.length > 0 || !type.present) return listed;
  return [{ definition: card, address: card.get('endpoint'), type }];
}

function isRemote({ type, key }: Remote): boolean {
  return (type.value ?? key) !== 'stdio';
}

function ownAddress(card: Field, hasOthers: boolean): Field | undefined {
  const endpoint = card.get('endpoint');
  const named = [
    endpoint.isObject ? endpoint.get('url') : endpoint,
    card.get('serverInfo').get('endpoint', 'url'),
    card.get('server').get('endpoint', 'url'),
    card.get('serverUrl'),
  ].find((field) => field.present);
  if (named || hasOthers || card.peek('transport') === 'stdio') return named;
  // A bare `url` is as often the project's page, unless there is a transport or it looks like a server's.
  const url = card.get('url');
  const text = typeof url.value === 'string' ? url.value : '';
  const callable = card.has('transport', 'transports', 'transportType') || SERVER_URL.test(text);
  return url.present && callable ? url : undefined;
}

/** Takes one transport, a list of them, or a map of them by type. */
function transportItems(field: Field): Field[] {
  if (Array.isArray(field.value)) {
    return field
      .items()
      .filter((item) => normalizeName(String(field.key)) !== 'endpoints' || isMcp(item));
  }
  if (!field.isObject) return [];
  const single = field.has('type', 'endpoint', ...ADDRESSES);
  if (single && normalizeName(String(field.key)) !== 'endpoints') return [field];
  return field.members().filter(({ key }) => knownTransport(String(key)));
}

function isMcp(item: Field): boolean {
  const type = item.get('transport', 'type', 'protocol').text() ?? '';
  return normalizeName(type) === 'mcp' || knownTransport(type) !== undefined;
}

function remoteOf(item: Field): Remote {
  const key = typeof item.key === 'string' ? item.key : undefined;
  if (item.isObject) {
    const transport = item.get('transport');
    const definition = transport.isObject && !item.has('endpoint', ...ADDRESSES) ? transport : item;
    const type = transport.isObject
      ? transport.get('type')
      : item.get('transport', 'type', 'transportType');
    return { definition, address: definition.get('endpoint', ...ADDRESSES), type, key };
  }
  // A bare string is either an address or the name of a transport.
  const absent = item.get('url');
  return knownTransport(item.text() ?? '')
    ? { definition: item, address: absent, type: item }
    : { definition: item, address: item, type: absent, key };
}

export function knownTransport(name: string): string | undefined {
  return TRANSPORTS.find(([pattern]) => pattern.test(normalizeName(name)))?.[1];
}
