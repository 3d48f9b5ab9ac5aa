import type { LookupAddress } from 'node:dns';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type { LookupFunction, Socket } from 'node:net';
import { createSecureContext, rootCertificates } from 'node:tls';
import type { SecureContext } from 'node:tls';
import { buildConnector } from 'undici';
import { isLocalhostName } from './guard';
import type { Guard, Reach } from './guard';
import { bareHost, portOf } from './host-pattern';
import { openTunnel } from './http-proxy';
import type { Environment, HttpProxy } from './http-proxy';
import { OutboundError } from './network-failure';

export type Lookup = (hostname: string) => Promise<LookupAddress[]>;
type OpenSocket = buildConnector.connector;

const CONNECT_TIMEOUT_MS = 10_000;
const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

/** Node reads NODE_EXTRA_CA_CERTS by itself. Many company machines set only SSL_CERT_FILE. */
export function trustedAuthorities(env: Environment): SecureContext {
  if (!env.SSL_CERT_FILE) return createSecureContext();
  const files = [env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS ?? ''].flatMap((file) => {
    try {
      return [readFileSync(file, 'utf8')];
    } catch {
      // As with OpenSSL, a file that is not there adds no authority.
      return [];
    }
  });
  return createSecureContext({ ca: [...rootCertificates, ...files] });
}

/** Opens sockets, each to an address that was checked for that very connection. */
export class SocketFactory {
  readonly direct: Record<Reach, OpenSocket>;

  constructor(
    private readonly guard: Guard,
    private readonly lookup: Lookup,
    secureContext: SecureContext,
  ) {
    const build = (reach: Reach): OpenSocket =>
      buildConnector({
        secureContext,
        timeout: CONNECT_TIMEOUT_MS,
        autoSelectFamily: true,
        lookup: this.checkedLookup(reach),
      });
    this.direct = { any: build('any'), allowed: build('allowed'), public: build('public') };
  }

  /** A tunnel for HTTPS, and for plain HTTP a connection to the proxy itself. */
  through(proxy: HttpProxy, url: URL, reach: Reach): OpenSocket {
    const connect = this.direct.any;
    const connectOptions = async (): Promise<Partial<buildConnector.Options>> => {
      // The proxy picks among the name's addresses.
      await this.checkAll(bareHost(url), reach);
      if (url.protocol === 'http:') {
        const { host, protocol } = proxy.url;
        return { host, protocol, hostname: bareHost(proxy.url), port: String(portOf(proxy.url)) };
      }
      const httpSocket: Socket = await openTunnel(proxy, url, connect, CONNECT_TIMEOUT_MS);
      return { httpSocket };
    };
    return (options, callback) => {
      connectOptions()
        .then((changes) => connect({ ...options, ...changes }, callback))
        .catch((error: Error) => callback(error, null));
    };
  }

  /** Throws unless every address of the name passes. */
  async checkAll(host: string, reach: Reach): Promise<void> {
    if (reach === 'any' || isIP(host)) return;
    const addresses = await this.resolve(host);
    if (!addresses.every(({ address }) => this.guard.permits(address, reach))) {
      throw new OutboundError('address-refused', this.guard.refusal(host, reach));
    }
  }

  /** Node skips this hook for IP literals, which `Guard.route` has checked. */
  private checkedLookup(reach: Reach): LookupFunction {
    return (host, _options, callback) => {
      this.resolve(host).then(
        (addresses) => {
          const passed = addresses.filter(({ address }) => this.guard.permits(address, reach));
          if (passed.length > 0) callback(null, passed);
          else callback(new OutboundError('address-refused', this.guard.refusal(host, reach)), []);
        },
        (error: Error) => callback(error, []),
      );
    };
  }

  private async resolve(host: string): Promise<LookupAddress[]> {
    return isLocalhostName(host) ? LOOPBACK : this.lookup(host);
  }
}
