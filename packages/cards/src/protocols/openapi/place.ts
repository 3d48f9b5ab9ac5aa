import { bindingsOf, isJsonObject, isLoopbackHost } from '@waypost/model';
import type { Interface, JsonObject } from '@waypost/model';
import { Field } from '../../fields/field';
import { isInternalHost } from '../../hosted/internal-addresses';
import { without } from '../../json/objects';
import type { DeclaredInterface, Placement } from '../protocol';
import { readOpenApiInterface, serversOf } from './read-document';
import { METHODS } from './read-operations';
import { readServers, unknownServer } from './servers';
import type { Server } from './servers';

/**
 * An API is published at its `publicUrl`, or else at those of its servers that callers can reach.
 * Its interface is read again from the document with those servers, so that the two agree.
 */
export function placeApi(read: Interface, { declared, settings }: DeclaredInterface): Placement {
  const { url = '', publicUrl } = declared;
  const { card = {}, cardUrl = url } = read;
  const isLocal = isLoopbackHost(new URL(settings.host.publicUrl).hostname);
  const isReachable = (server: Server): boolean => {
    if (server.url === undefined) return false;
    const { hostname, origin } = new URL(server.url);
    if (publicUrl && origin === new URL(url).origin) return false;
    // A Waypost that is itself on loopback serves this machine alone, where the address does work.
    return !isInternalHost(hostname) || (isLocal && !publicUrl && isLoopbackHost(hostname));
  };

  const stated = serversOf(Field.root(card, { url: cardUrl }));
  const reachable = publicUrl ? [publicUrl] : stated.filter(isReachable).map((one) => one.url);
  const servers =
    reachable.length > 0
      ? reachable.map((one) => ({ url: one?.replace(/\/$/, '') }))
      : [unknownServer(stated[0]?.basePath ?? '')];

  const kept = new Set<string>();
  let leftOut = 0;
  const document = withOwnServers({ ...card, servers }, (listed) => {
    const own = readServers(listed, cardUrl).filter(isReachable);
    if (own.length === 0) leftOut++;
    for (const one of own) kept.add(new URL(one.url ?? '').origin);
    return own.map((one) => ({ url: one.url }));
  });

  const iface = readOpenApiInterface(Field.root(document));
  const messages = {
    'no-public-address':
      reachable.length === 0 &&
      'The document names no server that callers can reach, so requests are published as paths with no host. Give openapi.publicUrl.',
    'binding-left-out':
      leftOut > 0 &&
      "Some operations have servers of their own that callers cannot reach. They are published at the API's address.",
  };
  const bindings = bindingsOf(iface);
  return {
    iface,
    bindings,
    upstream: url,
    rewrites: bindings.flatMap(({ endpoint }, index): [string, string][] =>
      endpoint ? [[(publicUrl && index === 0 && read.endpoint) || endpoint, endpoint]] : [],
    ),
    keptOrigins: [...kept],
    problems: Object.entries(messages).flatMap(([code, message]) =>
      message ? { severity: 'warning', code, path: '/openapi/publicUrl', message } : [],
    ),
  };
}

/** Replaces the `servers` of each path and operation. An empty list is left out. */
function withOwnServers(
  document: JsonObject,
  replace: (servers: unknown) => unknown[],
): JsonObject {
  const inObject = (object: unknown): unknown => {
    if (!isJsonObject(object) || object.servers === undefined) return object;
    const isEmpty = Array.isArray(object.servers) && object.servers.length === 0;
    const servers = isEmpty ? [] : replace(object.servers);
    return servers.length > 0 ? { ...object, servers } : without(object, 'servers');
  };
  const inItem = (item: unknown): unknown =>
    inObject(
      mapMembers(item, (member, key) => (METHODS.includes(key) ? inObject(member) : member)),
    );
  const inComponents = (member: unknown, key: string): unknown =>
    key === 'pathItems' ? mapMembers(member, inItem) : member;
  return mapMembers(document, (member, key) => {
    if (key === 'components') return mapMembers(member, inComponents);
    return key === 'paths' || key === 'webhooks' ? mapMembers(member, inItem) : member;
  }) as JsonObject;
}

function mapMembers(value: unknown, map: (member: unknown, key: string) => unknown): unknown {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, map(member, key)]));
}
