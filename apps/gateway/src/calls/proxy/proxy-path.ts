import { CALL_PROTOCOLS } from '@waypost/model';
import type { CallProtocol } from '@waypost/model';

const PROXY_URL = /^\/agents\/([a-z0-9-]+)\/([a-z0-9]+)(\/[^?#]*)?(?:\?([^#]*))?$/;
const MAX_DECODINGS = 3;

/** The parts of a proxied request's URL, exactly as the caller spelled them. */
export interface ProxyPath {
  name: string;
  protocol: CallProtocol;
  /** Empty for the endpoint itself, with or without its last slash. */
  subPath: string;
  query: string;
}

export function parseProxyUrl(rawUrl: string): ProxyPath | undefined {
  const [, name, segment, subPath = '', query = ''] = PROXY_URL.exec(rawUrl) ?? [];
  const protocol = CALL_PROTOCOLS.find((known) => known === segment);
  if (name === undefined || protocol === undefined) return undefined;
  return {
    name,
    protocol,
    subPath: subPath === '/' ? '' : subPath,
    query,
  };
}

/**
 * Whether a sub-path stays under the upstream's path however the upstream reads it. Servers differ:
 * some decode twice, take a backslash for a slash, or drop `;parameters`, tabs and trailing spaces.
 */
export function staysWithin(subPath: string): boolean {
  let path = subPath;
  for (let decodings = 0; /%[0-9a-f]{2}/i.test(path); decodings++) {
    if (decodings === MAX_DECODINGS) return false;
    path = decodeAscii(path);
  }
  return !/[^ -~\x80-\xff]|^[/\\]{2}|[/\\]\.{1,2}[. ]*(?:[/\\;?#]|$)/.test(path);
}

/** Each escape becomes one character. Unlike `decodeURIComponent`, it takes any bytes. */
export function decodeAscii(path: string): string {
  return path.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** The path and query to ask the upstream for. */
export function upstreamPath(upstream: URL, { subPath, query }: ProxyPath): string {
  const path = subPath ? upstream.pathname.replace(/\/$/, '') + subPath : upstream.pathname;
  if (!upstream.search) return query ? `${path}?${query}` : path;
  // The declared parameters may choose a tenant, so a caller cannot repeat them.
  const added = query
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair).keys()].some(isFreeIn(upstream)));
  return [path + upstream.search, ...added].join('&');
}

function isFreeIn(upstream: URL): (name: string) => boolean {
  return (name) => !upstream.searchParams.has(name);
}

/**
 * An address that the upstream gave, as callers must use it. Undefined when it is an internal
 * address that the proxy does not lead to.
 */
export function publicAddress(address: URL, upstream: URL, endpoint: string): string | undefined {
  if (address.host !== upstream.host) return address.href;
  const base = upstream.pathname.replace(/\/$/, '');
  if (!`${address.pathname}/`.startsWith(`${base}/`)) return undefined;
  const subPath = address.pathname.slice(base.length).replace(/^\/$/, '');
  const query = new URLSearchParams(
    [...address.searchParams].filter(([name]) => isFreeIn(upstream)(name)),
  );
  return endpoint + subPath + (query.size > 0 ? `?${query.toString()}` : '');
}
