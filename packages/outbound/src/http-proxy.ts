import { isIP } from 'node:net';
import type { Socket } from 'node:net';
import { isLoopbackHost, parseHttpUrl } from '@waypost/model';
import { Client } from 'undici';
import type { buildConnector } from 'undici';
import { bareHost, hostMatcher, portOf, rangeMatcher } from './host-pattern';
import { failureOf, OutboundError } from './network-failure';

export type Environment = Record<string, string | undefined>;

export interface HttpProxy {
  url: URL;
  /** Its own credentials, if its URL has any. */
  headers: Record<string, string>;
}

/** Picks the proxy for a URL from HTTPS_PROXY, HTTP_PROXY and NO_PROXY, in either letter case. */
export function proxyChooser(env: Environment): (url: URL) => HttpProxy | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const secure = parseProxy('HTTPS_PROXY', read('HTTPS_PROXY'));
  const plain = parseProxy('HTTP_PROXY', read('HTTP_PROXY'));
  const exemptions = read('NO_PROXY')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(exemption);

  return (url) => {
    const proxy = url.protocol === 'https:' ? secure : plain;
    if (!proxy || exemptions.some((exempts) => exempts(url))) return undefined;
    // To a proxy on another machine, loopback would mean that machine.
    return isLoopbackHost(url.hostname) && !isLoopbackHost(proxy.url.hostname) ? undefined : proxy;
  };
}

function parseProxy(variable: string, value: string): HttpProxy | undefined {
  if (!value) return undefined;
  const url = parseHttpUrl(value.includes('://') ? value : `http://${value}`);
  if (!url) throw new Error(`${variable} must be the URL of an HTTP or HTTPS proxy`);
  const user = decodeURIComponent(`${url.username}:${url.password}`);
  const authorization = `Basic ${Buffer.from(user).toString('base64')}`;
  return { url, headers: url.username ? { 'proxy-authorization': authorization } : {} };
}

function exemption(pattern: string): (url: URL) => boolean {
  const contains = rangeMatcher(pattern);
  if (contains) return (url) => isIP(bareHost(url)) !== 0 && contains(bareHost(url));
  const domain = pattern.replace(/^\*?\./, '');
  const matchers = [hostMatcher(domain), hostMatcher(`*.${domain}`)];
  return (url) => matchers.some((matches) => matches(url));
}

/** A socket that the proxy has joined to the URL's host. */
export async function openTunnel(
  proxy: HttpProxy,
  url: URL,
  connect: buildConnector.connector,
  timeoutMs: number,
): Promise<Socket> {
  const authority = `${url.hostname}:${portOf(url)}`;
  const client = new Client(proxy.url.origin, { connect, headersTimeout: timeoutMs });
  try {
    const { statusCode, socket } = await client.connect({
      origin: proxy.url.origin,
      path: authority,
      headers: { ...proxy.headers, host: authority },
      servername: isIP(bareHost(proxy.url)) ? undefined : proxy.url.hostname,
    } as Parameters<Client['connect']>[0]);
    if (statusCode === 200) return socket as Socket;
    socket.destroy();
    throw new OutboundError('proxy-failed', `it answered ${statusCode} for ${authority}`);
  } catch (cause) {
    throw new OutboundError('proxy-failed', `The HTTP proxy failed: ${failureOf(cause).message}`, {
      cause,
    });
  } finally {
    void client.destroy();
  }
}
