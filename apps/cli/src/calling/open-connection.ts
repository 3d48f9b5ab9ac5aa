import {
  isCallProtocol,
  limitsSchema,
  networkSchema,
  parseHttpUrl,
  publicLink,
  serviceUrls,
  staysBelowBase,
} from '@waypost/model';
import type { Interface, ServiceRecord } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Fetch, RequestRule } from '@waypost/outbound';
import { VERSION } from '@waypost/runtime';
import { CommandError } from '../exit';
import { ignoreStatus } from '../remote/connect';
import type { Server } from '../remote/connect';
import { safe } from '../terminal';

export interface ConnectionOptions {
  endpoint?: string;
  header?: Record<string, string>;
}

/** An endpoint, and a guarded `fetch` with the headers for it. */
export interface Connection {
  endpoint: string;
  fetch: Fetch;
  close(): Promise<void>;
}

/**
 * Prepares requests to an interface, under the crawler's own rule: a document may lead to a private
 * address only on its source's origin.
 */
export async function openConnection(
  server: Server,
  service: ServiceRecord,
  iface: Interface,
  options: ConnectionOptions,
): Promise<Connection> {
  const outbound = newOutbound();
  const proxied = options.endpoint ? undefined : await proxyRoute(server, service, iface);
  const endpoint = options.endpoint ?? proxied ?? iface.endpoint ?? '';

  const isNamed = options.endpoint !== undefined || service.hosted;
  const namedBy =
    isNamed || (await isOnSourcesOrigin(server, service, endpoint)) ? 'operator' : 'caller';
  const refusal = await outbound.refusal({ namedBy, url: endpoint });
  if (refusal) {
    throw new CommandError(
      `The service's card leads to ${safe(endpoint)}, which is not a public address`,
      {
        hint: `If you trust it, give that address with --endpoint.${server.token ? '' : " With WAYPOST_TOKEN set, its source's own origin is allowed."}`,
      },
    );
  }
  const rule = proxied
    ? onlyBelow(new URL(serviceUrls(server.baseUrl, service.id).base))
    : undefined;
  // Only Waypost's own proxy ever gets Waypost's token.
  const fetch: Fetch = async (input, init) => {
    const token = proxied && (await tokenFor(server));
    const headers = {
      ...(token && { 'waypost-authorization': `Bearer ${token}` }),
      ...options.header,
    };
    return outbound.clientFor({ namedBy, url: endpoint, headers }, rule).fetch(input, init);
  };
  return { endpoint, fetch, close: () => outbound.close() };
}

/** To one of the server's own doors, with the user's token. */
export function openDoor(server: Server, path: string): Connection {
  const [outbound, endpoint] = [newOutbound(), publicLink(server.baseUrl, path)];
  const fetch: Fetch = async (input, init) => {
    const token = await tokenFor(server);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return outbound.clientFor({ namedBy: 'operator', url: endpoint, headers }).fetch(input, init);
  };
  return { endpoint, fetch, close: () => outbound.close() };
}

/** Asked for each request, since a conversation can outlast the token of a sign-in. */
async function tokenFor({ token, getToken }: Server): Promise<string | undefined> {
  return getToken ? getToken() : token;
}

function newOutbound(): Outbound {
  const settings = { network: networkSchema.parse({}), limits: limitsSchema.parse({}) };
  return new Outbound({ settings: () => settings, version: VERSION });
}

/** A proxied service is called through the server that we talk to, wherever `publicUrl` points. */
async function proxyRoute(
  server: Server,
  service: ServiceRecord,
  iface: Interface,
): Promise<string | undefined> {
  const { protocol } = iface;
  const url = parseHttpUrl(iface.endpoint ?? '');
  if (!service.hosted || !isCallProtocol(protocol) || !url) return undefined;
  const { host } = await server.getSession();
  const published = new URL(serviceUrls(host.publicUrl, service.id)[protocol]);
  if (!isAtOrBelow(url, published)) return undefined;
  const below = url.pathname.slice(published.pathname.length);
  return serviceUrls(server.baseUrl, service.id)[protocol] + below + url.search;
}

/** The token goes with every request to Waypost's origin, and a redirect or an event can name any path there. */
function onlyBelow(base: URL): RequestRule {
  return (url) =>
    url.origin === base.origin && !isAtOrBelow(url, base)
      ? `It leads to ${url.pathname}, which is a part of Waypost and not of the service`
      : undefined;
}

function isAtOrBelow({ origin, pathname }: URL, base: URL): boolean {
  const isBelow = `${pathname}/`.startsWith(base.pathname.replace(/\/?$/, '/'));
  return origin === base.origin && isBelow && staysBelowBase(pathname);
}

async function isOnSourcesOrigin(
  server: Server,
  service: ServiceRecord,
  endpoint: string,
): Promise<boolean> {
  const source = await server
    .getSource({ id: service.sourceId })
    .catch(ignoreStatus(401, 403, 404));
  return source !== undefined && new URL(source.url).origin === new URL(endpoint).origin;
}
