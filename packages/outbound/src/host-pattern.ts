import ipaddr from 'ipaddr.js';

/** A URL's host without the brackets of an IPv6 literal or a name's closing dot. */
export function bareHost(url: URL): string {
  return url.hostname.replace(/^\[(.*)\]$/, '$1').replace(/\.$/, '');
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** Matches URLs by `host`, `*.domain` or `*`, each with an optional port, or by an origin. */
export function hostMatcher(pattern: string): (url: URL) => boolean {
  const [host, port] = splitPort(pattern.trim().toLowerCase());
  const suffix = host.startsWith('*') ? host.slice(1) : undefined;
  return (url) =>
    (port === undefined || port === portOf(url)) &&
    (suffix === undefined ? bareHost(url) === host : bareHost(url).endsWith(suffix));
}

function splitPort(pattern: string): [string, number?] {
  if (pattern.includes('://') && URL.canParse(pattern)) {
    const url = new URL(pattern);
    return [bareHost(url), portOf(url)];
  }
  const [, host = pattern, port] = /^(\[.+\]|[^:]+)(?::(\d+))?$/.exec(pattern) ?? [];
  return [host.replace(/^\[|[\].]$/g, ''), port ? Number(port) : undefined];
}

/** Matches addresses by a CIDR range or one address. Nothing for any other pattern. */
export function rangeMatcher(pattern: string): ((address: string) => boolean) | undefined {
  const cidr = ipaddr.isValid(pattern) ? `${pattern}/${pattern.includes(':') ? 128 : 32}` : pattern;
  if (!ipaddr.isValidCIDR(cidr)) return undefined;
  const range = ipaddr.parseCIDR(cidr);
  return (address) => {
    const ip = ipaddr.process(address);
    return ip.kind() === range[0].kind() && ip.match(range);
  };
}
