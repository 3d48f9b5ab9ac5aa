import { lookup as systemLookup } from 'node:dns/promises';
import type { SecureContext } from 'node:tls';
import { sameJson } from '@waypost/model';
import type { Limits, NamedBy, Network } from '@waypost/model';
import type { Dispatcher } from 'undici';
import { GuardedClient } from './client';
import { failDispatch, withHeaders } from './dispatcher';
import { Guard } from './guard';
import type { Reach } from './guard';
import { bareHost } from './host-pattern';
import { proxyChooser } from './http-proxy';
import type { Environment, HttpProxy } from './http-proxy';
import { OutboundError } from './network-failure';
import { Pools } from './pools';
import { SocketFactory, trustedAuthorities } from './sockets';
import type { Lookup } from './sockets';

export interface OutboundSettings {
  network: Network;
  limits: Limits;
}

export interface OutboundOptions {
  /** Asked for each request, so a change of settings applies at once. */
  settings: () => OutboundSettings;
  /** Waypost's version, for the User-Agent. */
  version: string;
  /** Replaces the User-Agent. */
  userAgent?: string;
  /** Where the proxy and certificate variables come from. Default: `process.env`. */
  env?: Environment;
  /** Default: the system's resolver. */
  lookup?: Lookup;
}

/** An address, and who named it. */
export interface Grant {
  namedBy: NamedBy;
  /** Its origin gets the reach of whoever named it. Any other origin must be public. */
  url: string;
  /** Credentials, sent to that origin alone. */
  headers?: Record<string, string>;
}

const REACH: Record<NamedBy, Reach> = { operator: 'any', caller: 'allowed' };

interface Rules {
  network: Network;
  guard: Guard;
  sockets: SocketFactory;
}

/** What reading needs of `Outbound`. */
export type OutboundClients = Pick<Outbound, 'clientFor' | 'settings' | 'version' | 'base'>;

/** Why a request may not be sent to this address. */
export type RequestRule = (url: URL) => string | undefined;

/** The connections of one role. Every request that leaves Waypost goes through one of its clients. */
export class Outbound {
  readonly userAgent: string;
  readonly version: string;
  /** The same for every view that `refusing` gives, so that they share cached tokens. */
  readonly base: object = this;
  private readonly pools = new Pools();
  private readonly proxyFor: (url: URL) => HttpProxy | undefined;
  private readonly authorities: SecureContext;
  private rules?: Rules;
  private closed = false;

  constructor(private readonly options: OutboundOptions) {
    const env = options.env ?? process.env;
    this.version = options.version;
    this.userAgent = options.userAgent ?? `Waypost/${options.version} (AI service discovery)`;
    this.proxyFor = proxyChooser(env);
    this.authorities = trustedAuthorities(env);
  }

  get settings(): OutboundSettings {
    return this.options.settings();
  }

  /** Cheap: clients share their connections, and need no closing. */
  clientFor({ namedBy, url: named, headers = {} }: Grant, rule?: RequestRule): GuardedClient {
    const { origin } = new URL(named);
    return new GuardedClient({
      limits: () => this.settings.limits,
      userAgent: this.userAgent,
      credentials: { origin, headers },
      dispatch: (url, options, handler) => {
        const refusal = rule?.(new URL(url.origin + options.path));
        if (refusal) return failDispatch(handler, new OutboundError('address-refused', refusal));
        return this.dispatch(
          url,
          url.origin === origin ? REACH[namedBy] : 'public',
          options,
          handler,
        );
      },
    });
  }

  /** Clients that check each address as it is dialled, whichever redirect or link led there. */
  refusing(rule: RequestRule): OutboundClients {
    const { settings, version, base } = this;
    return { settings, version, base, clientFor: (grant) => this.clientFor(grant, rule) };
  }

  /**
   * Why a request to the named address would be refused, found without sending one. A name that
   * does not resolve yet is not refused: each connection is checked again.
   */
  async refusal({ namedBy, url: named }: Grant): Promise<string | undefined> {
    const url = new URL(named);
    const { guard, sockets } = this.currentRules();
    const route = guard.route(url, REACH[namedBy]);
    if (route.kind !== 'resolved') return route.kind === 'refused' ? route.message : undefined;
    return sockets.checkAll(bareHost(url), route.reach).then(
      () => undefined,
      (error: unknown) => (error instanceof OutboundError ? error.message : undefined),
    );
  }

  /** Ends every connection, open streams too. */
  async close(): Promise<void> {
    this.closed = true;
    await this.pools.destroy();
  }

  private dispatch(
    url: URL,
    reach: Reach,
    options: Dispatcher.DispatchOptions,
    handler: Dispatcher.DispatchHandler,
  ): boolean {
    if (this.closed) return failDispatch(handler, new OutboundError('aborted', 'Shutting down'));
    const { guard, sockets } = this.currentRules();
    const route = guard.route(url, reach);
    if (route.kind === 'refused') {
      return failDispatch(handler, new OutboundError('address-refused', route.message));
    }

    if (route.kind === 'mapped') {
      const { origin, protocol } = route.target;
      // Hosts share plain connections to their target. A TLS connection is for one name.
      const key = `mapped ${origin} ${protocol === 'https:' ? url.hostname : ''}`;
      return this.pools
        .take(key, origin, () => sockets.direct.any)
        .dispatch(withHeaders(options, { host: url.host }), handler);
    }

    // The reach is part of the key, so that no request borrows a connection made for a wider one.
    const proxy = this.proxyFor(url);
    const pool = this.pools.take(`${route.reach} ${url.origin}`, url.origin, () =>
      proxy ? sockets.through(proxy, url, route.reach) : sockets.direct[route.reach],
    );
    if (!proxy || url.protocol === 'https:') return pool.dispatch(options, handler);
    const absolute = { ...options, path: url.origin + options.path };
    return pool.dispatch(withHeaders(absolute, proxy.headers), handler);
  }

  private currentRules(): Rules {
    const { network } = this.settings;
    if (this.rules && sameJson(this.rules.network, network)) return this.rules;
    // A connection that the old rules allowed must not serve a request under the new ones.
    this.pools.retireAll();
    const guard = new Guard(network);
    const lookup = this.options.lookup ?? ((host) => systemLookup(host, { all: true }));
    this.rules = { network, guard, sockets: new SocketFactory(guard, lookup, this.authorities) };
    return this.rules;
  }
}
