import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import { isProxied } from '@waypost/cards';
import { parseHttpUrl, publicLink, serviceUrls } from '@waypost/model';
import type { CallProtocol, Interface, Settings } from '@waypost/model';
import type { Outbound } from '@waypost/outbound';
import type { Dispatcher } from 'undici';
import { METADATA_PATH } from '../../platform/auth/own-resources';
import type { HostedService } from '../../platform/store-mirror';
import { needsWaypostToken } from '../call-rules';
import { headersForCaller } from './headers';
import { publicChallenge } from './protected-resource';
import { publicAddress } from './proxy-path';

/** One proxied interface: where its requests go, and what callers may see of its answers. */
export interface ProxyTarget {
  name: string;
  hosted: HostedService;
  iface: Interface;
  /** The address that callers use. */
  endpoint: string;
  publicUrl: URL;
  upstream: URL;
  dispatcher: Dispatcher;
  /** Whether its answers depend on who signed in. */
  isPrivate: boolean;
  metadataUrl?: string;
}

/** Undefined unless the interface is declared with `proxy` and is not quarantined. */
export function proxyTarget(
  hosted: HostedService,
  protocol: CallProtocol,
  settings: Settings,
  outbound: Pick<Outbound, 'clientFor'>,
): ProxyTarget | undefined {
  const { record, declaration, namedBy, upstreams } = hosted;
  const declared = declaration[protocol];
  const upstream = parseHttpUrl(upstreams[protocol] ?? '');
  const iface = record.interfaces.find((candidate) => candidate.protocol === protocol);
  if (!declared?.url || !isProxied({ declared, settings })) return undefined;
  if (!upstream || !iface || record.quarantine) return undefined;
  const { name } = declaration;
  const { host } = settings;
  return {
    name,
    hosted,
    iface,
    endpoint: new URL(iface.endpoint ?? serviceUrls(host.publicUrl, name)[protocol]).href,
    publicUrl: new URL(host.publicUrl),
    upstream,
    // The grant is for the declared address: a card that names another origin gains no reach.
    dispatcher: outbound.clientFor({ namedBy, url: declared.url }).dispatcher,
    isPrivate: record.visibility === 'private' || needsWaypostToken(hosted, protocol),
    metadataUrl:
      iface.auth.issuer &&
      new URL(publicLink(host.publicUrl, `${METADATA_PATH}/agents/${name}/${protocol}`)).href,
  };
}

/** The upstream's headers, without the internal address that it knows itself by. */
export function publicHeaders(
  target: ProxyTarget,
  asked: { path: string; status: number },
  upstreamHeaders: IncomingHttpHeaders,
): OutgoingHttpHeaders {
  const headers = headersForCaller(upstreamHeaders);
  const set = (name: string, value: string | undefined): void => {
    if (value === undefined) delete headers[name];
    else headers[name] = value;
  };
  for (const name of ['location', 'content-location']) {
    const given = upstreamHeaders[name];
    if (given === undefined) continue;
    const named = parseHttpUrl(String(given), target.upstream.origin + asked.path);
    const address = named && onOwnHost(named, target);
    if (address && name === 'location') followSlashRedirect(target.upstream, asked.path, address);
    set(name, address && publicAddress(address, target.upstream, target.endpoint));
  }
  const challenge = upstreamHeaders['www-authenticate'];
  if (challenge !== undefined || asked.status === 401) {
    const joined = challenge && [challenge].flat().join(', ');
    set(
      'www-authenticate',
      publicChallenge(joined, target.upstream, target.metadataUrl, target.publicUrl),
    );
  }
  if (String(headers.link).includes(target.upstream.host)) delete headers.link;
  // Shared caches do not know that `Waypost-Authorization` decides who gets the answer.
  if (target.isPrivate) headers['cache-control'] = 'private, no-store';
  return headers;
}

/**
 * A server that builds an address from `X-Forwarded-Host` joins the public host to its own path. That
 * would lead the caller to whatever Waypost has there, such as its own `/mcp`.
 */
function onOwnHost(address: URL, { upstream, publicUrl, endpoint }: ProxyTarget): URL {
  const isBelow = (base: string): boolean =>
    `${address.pathname}/`.startsWith(`${base.replace(/\/$/, '')}/`);
  const isJoined =
    address.hostname === publicUrl.hostname &&
    ['', publicUrl.port, upstream.port].includes(address.port) &&
    isBelow(upstream.pathname) &&
    !isBelow(new URL('.', endpoint).pathname);
  return isJoined ? new URL(upstream.origin + address.pathname + address.search) : address;
}

export function usesLegacySse({ iface }: ProxyTarget): boolean {
  return iface.protocol === 'mcp' && iface.transport === 'sse';
}

/**
 * Some frameworks redirect `/mcp` to `/mcp/`, or back. Both are one public address, so the caller
 * who follows the redirect must find the proxy asking for the other form.
 */
function followSlashRedirect(upstream: URL, askedPath: string, location: URL): void {
  const bare = (path: string): string => path.replace(/\/?(?:\?.*)?$/, '');
  const isEndpoint = (path: string): boolean => bare(path) === bare(upstream.pathname);
  if (location.host === upstream.host && isEndpoint(askedPath) && isEndpoint(location.pathname)) {
    upstream.pathname = location.pathname;
  }
}
