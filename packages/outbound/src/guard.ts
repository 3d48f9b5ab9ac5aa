import { isIP } from 'node:net';
import type { Network } from '@waypost/model';
import ipaddr from 'ipaddr.js';
import { bareHost, hostMatcher, rangeMatcher } from './host-pattern';

/** How far a request may go: anywhere, also into `network.allow`, or to public addresses only. */
export type Reach = 'any' | 'allowed' | 'public';

export type Route =
  | { kind: 'refused'; message: string }
  /** `network.connectTo` names where the connection goes. */
  | { kind: 'mapped'; target: URL }
  /** Each address that the name resolves to must still pass `permits` with this reach. */
  | { kind: 'resolved'; reach: Reach };

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
/** Azure serves its virtual machines' configuration from an address in public space. */
const AZURE_WIRE_SERVER = '168.63.129.16';

export function isPublicAddress(address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip.kind() === 'ipv4') return ip.range() === 'unicast' && ip.toString() !== AZURE_WIRE_SERVER;
  // An IPv6-only network reaches IPv4 hosts through this prefix, so the host behind it decides.
  if (ip.match(NAT64)) return isPublicAddress(ip.toByteArray().slice(12).join('.'));
  return ip.match(GLOBAL_UNICAST) && ip.range() === 'unicast';
}

/** These stand for loopback without a lookup (RFC 6761). */
export function isLocalhostName(host: string): boolean {
  return host === 'localhost' || host.endsWith('.localhost');
}

/** The rules on where requests may go. It opens no socket and looks up no name. */
export class Guard {
  private readonly internet: boolean;
  private readonly allowedHosts: ((url: URL) => boolean)[];
  private readonly allowedRanges: ((address: string) => boolean)[];
  private readonly mappings: { matches: (url: URL) => boolean; target: URL }[];

  constructor({ internet, allow, connectTo }: Network) {
    this.internet = internet;
    this.allowedRanges = allow.flatMap((pattern) => rangeMatcher(pattern) ?? []);
    this.allowedHosts = allow.filter((pattern) => !rangeMatcher(pattern)).map(hostMatcher);
    this.mappings = Object.entries(connectTo)
      .toSorted(([a], [b]) => specificity(b) - specificity(a))
      .map(([pattern, target]) => ({ matches: hostMatcher(pattern), target: new URL(target) }));
  }

  route(url: URL, reach: Reach): Route {
    const target = this.mappings.find(({ matches }) => matches(url))?.target;
    if (target) return { kind: 'mapped', target };
    const listed = reach === 'allowed' && this.allowedHosts.some((matches) => matches(url));
    if (reach === 'any' || listed) return { kind: 'resolved', reach: 'any' };

    const host = bareHost(url);
    const known = isLocalhostName(host) ? ['127.0.0.1', '::1'] : isIP(host) ? [host] : undefined;
    const passes = known?.some((address) => this.permits(address, reach)) ?? this.internet;
    return passes
      ? { kind: 'resolved', reach }
      : { kind: 'refused', message: this.refusal(host, reach) };
  }

  permits(address: string, reach: Reach): boolean {
    if (reach === 'any') return true;
    if (reach === 'allowed' && this.allowedRanges.some((contains) => contains(address)))
      return true;
    return this.internet && isPublicAddress(address);
  }

  /** Leaves out what the name resolved to, which would map the private network for a caller. */
  refusal(host: string, reach: Reach): string {
    const cause = this.internet
      ? `${host} is not a public address`
      : `${host} is out of reach while network.internet is false`;
    return reach === 'allowed'
      ? `${cause}; an operator can list it in network.allow`
      : `${cause}, and a document or a redirect may not lead there`;
  }
}

/** An exact host comes before any wildcard, and a longer wildcard before a shorter. */
function specificity(pattern: string): number {
  return pattern.length - (pattern.includes('*') ? 1000 : 0);
}
