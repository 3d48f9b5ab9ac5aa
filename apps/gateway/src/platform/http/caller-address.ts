import { BlockList, isIP, isIPv6, SocketAddress } from 'node:net';

export function addressList(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return list;
}

export function isListed(address: string, list: BlockList): boolean {
  return list.check(address, familyOf(address));
}

/**
 * The nearest hop that is not a trusted proxy. What lies further left in `X-Forwarded-For`
 * was written by the caller, and proves nothing.
 */
export function callerAddress(peer: string, forwardedFor: string, trusted: BlockList): string {
  let address = withoutPort(peer);
  if (forwardedFor === '') return address;
  for (const hop of forwardedFor.split(',').map(withoutPort).reverse()) {
    if (!isIP(hop) || !isListed(address, trusted)) break;
    address = hop;
  }
  return address;
}

/** An IPv6 caller usually has a whole /64, so all of it counts as one. */
export function rateKey(address: string): string {
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = new SocketAddress({ address, family: 'ipv6' }).address
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Without the port that some proxies add, and with a mapped IPv4 address as itself. */
function withoutPort(hop: string): string {
  if (!hop.includes(':')) return hop.trim();
  return hop
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/^::ffff:(?=\d+\.)/i, '');
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
