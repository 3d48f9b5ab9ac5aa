import { bindingsOf, isJsonObject, isLoopbackHost } from '@waypost/model';
import type { Interface, JsonObject } from '@waypost/model';
import { Field } from '../../fields/field';
import { isInternalHost } from '../../hosted/internal-addresses';
import { nonEmpty } from '../../json/objects';
import type { DeclaredInterface, Placement } from '../protocol';
import { readOpenApiInterface, serversOf } from './read-document';
import { readServers, unknownServer } from './servers';
import type { Server } from './servers';

/** Their values are data, in which a member named `servers` means something else. */
const DATA_MEMBERS = new Set(['const', 'default', 'enum', 'example', 'examples']);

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
  const rest = withOwnServers({ ...card, servers: undefined }, (listed) => {
    const own = readServers(listed, cardUrl).filter(isReachable);
    if (own.length === 0) leftOut++;
    for (const one of own) kept.add(new URL(one.url ?? '').origin);
    return own.map((one) => ({ url: one.url }));
  });

  const iface = readOpenApiInterface(Field.root({ ...rest, servers }));
  const messages = {
    'no-public-address':
      reachable.length === 0 &&
      'The document names no server that callers can reach, so requests are published as paths with no host. Give openapi.publicUrl.',
    'binding-left-out':
      leftOut > 0 &&
      "Some operations, callbacks or links have servers of their own that callers cannot reach. They are published at the API's address.",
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

/**
 * Replaces each list of `servers`, and each link's `server`, wherever it lies, since a `$ref` can lead
 * anywhere. One that becomes empty is left out.
 */
function withOwnServers(
  document: JsonObject,
  replace: (servers: unknown[]) => unknown[],
): JsonObject {
  const isServer = (value: unknown): boolean =>
    isJsonObject(value) && typeof value.url === 'string';

  function walk(value: unknown, parent = ''): unknown {
    if (Array.isArray(value)) return value.map((item) => walk(item));
    if (!isJsonObject(value)) return value;
    const copy: JsonObject = {};
    for (const key of Object.keys(value)) {
      const member = replaced(value[key], key, parent);
      if (member !== undefined) copy[key] = member;
    }
    return copy;
  }

  function replaced(member: unknown, key: string, parent: string): unknown {
    if (key === 'server' && isServer(member)) return replace([member])[0];
    if (key === 'servers' && Array.isArray(member) && member.some(isServer))
      return nonEmpty(replace(member));
    return DATA_MEMBERS.has(key) && parent !== 'responses' ? member : walk(member, key);
  }

  return walk(document) as JsonObject;
}
