const SCHEME = String.raw`(?:\b|(?<=%[\da-f]{2}))(?<scheme>[a-z][a-z\d+.-]{0,30})(?::|%3A)`;
const SLASHES = String.raw`(?:${SCHEME}|(?<![\w:/.]))(?<slashes>//|%2F%2F)`;
const USER = String.raw`(?<user>[^\s/?#@"'<>]{0,256}(?:@|%40))?`;
const NO_SLASHES = String.raw`(?<![\w./%-])(?=[\w-]{1,63}(?:\.|%2E)\w)`;
const HOST = String.raw`(?<name>\[[\da-f:.]{2,45}\]|(?:[\w.-]|%2E){1,253})(?:(?::|%3A)(?<port>\d{1,5}))?`;
const ADDRESS = new RegExp(`(?:${SLASHES}${USER}|${NO_SLASHES})${HOST}`, 'gi');
const REST_OF_LINK = /[^\s"'<>`)\]]*/y;
/** In other schemes, as in `s3://bucket` or `app://callback`, a lone word is no host. */
const NETWORK_SCHEME =
  /^(?:http|ws|grpc|tcp|udp|s?ftp|ssh|git|ldap|smtp|postgres|mysql|mariadb|sqlserver|mongodb|redis|amqp|mqtt|kafka|nats)/i;
/** Other endings, as in `user.home` or `com.acme.internal`, are ordinary names too. */
const ONLY_HOSTS = /\.[\w-]+\.svc$|\.cluster\.local$|\.(?:service|node)\.consul$/;
const PART_OF_NUMBER = /^\d+(?:\.\d+){0,2}$/;

export interface WrittenAddress {
  hostname: string;
  /** With its port, unless that is HTTP's or HTTPS's own. */
  host: string;
  /** Whether it can only be an address, and not some other name with dots. */
  isCertain: boolean;
}

/**
 * Replaces the addresses in a text that are `chosen`, each with the rest of its link. An address may
 * have any scheme or none, be percent-encoded, or lie within another link. `isHost` says that the
 * text is known to name one.
 */
export function replaceAddresses(
  text: string,
  chosen: (address: WrittenAddress) => boolean,
  replace: (link: string) => string,
  { isHost }: { isHost: boolean },
): string {
  let [result, done] = ['', 0];
  ADDRESS.lastIndex = 0;
  for (let match; (match = ADDRESS.exec(text));) {
    if (!chosen(addressOf(match.groups ?? {}, isHost))) continue;
    REST_OF_LINK.lastIndex = ADDRESS.lastIndex;
    const link = (match[0] + (REST_OF_LINK.exec(text)?.[0] ?? '')).replace(/[.,;:!?]{1,3}$/, '');
    result += text.slice(done, match.index) + replace(link);
    ADDRESS.lastIndex = done = match.index + link.length;
  }
  return result + text.slice(done);
}

function addressOf(
  { scheme = '', slashes, user, name = '', port }: Record<string, string | undefined>,
  isHost: boolean,
): WrittenAddress {
  const hostname = name
    .toLowerCase()
    .replaceAll('%2e', '.')
    .replace(/\.{1,3}$/, '');
  const isNamedAsHost = slashes
    ? hostname.includes('.') || user !== undefined || NETWORK_SCHEME.test(scheme)
    : isHost || ONLY_HOSTS.test(hostname);
  return {
    hostname,
    host: port && port !== '80' && port !== '443' ? `${hostname}:${port}` : hostname,
    isCertain: (isNamedAsHost || port !== undefined) && !PART_OF_NUMBER.test(hostname),
  };
}
