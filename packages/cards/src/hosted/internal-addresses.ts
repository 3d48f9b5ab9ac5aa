import { isJsonObject, isLoopbackHost, parseHttpUrl } from '@waypost/model';

const PRIVATE_ADDRESS =
  /^(?:(?:0|10|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+|\[(?:::|f[cd]|fe[89ab]).*\])$/;
const PRIVATE_NAME =
  /^[^.[]+$|\.(?:local|localdomain|internal|svc|lan|home|corp|intranet|consul|home\.arpa)\.?$/;
const URL_IN_TEXT = /\b(?:https?|wss?|grpcs?):\/\/(?:\[[\da-f:.]+\])?[^\s"'<>`)\]]*/gi;
const SCHEMA_MEMBERS = new Set(['inputSchema', 'outputSchema']);
const VALUE_KEYWORDS = new Set(['const', 'default', 'enum', 'examples']);

/** Whether a host, by its name alone, is one that callers from outside cannot reach. */
export function isInternalHost(hostname: string): boolean {
  return isLoopbackHost(hostname) || PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname);
}

/** Takes a gRPC `host:port` and other schemes too. */
export function parseAddress(address: string): URL | undefined {
  return parseHttpUrl(address) ?? parseHttpUrl(`http://${address.replace(/^[a-z]+:\/{2,3}/i, '')}`);
}

export interface AddressRules {
  /** The service's own internal addresses. */
  internalUrls: URL[];
  /** Origins to keep, even if they look internal. */
  keptOrigins: Set<string>;
  /** Internal endpoints, each with its public form. */
  rewrites: [from: string, to: string][];
  /** Replaces any other internal address within text. */
  fallbackUrl: string;
  /** For schemas that are copied from a published document, and so must match it. */
  inSchemasToo?: boolean;
}

/** What `hideInternalAddresses` found. */
export interface HiddenAddresses {
  /** Those that it took out, and that have no public form. */
  links: Set<string>;
  /** Values in schemas that name the service's own address, and that it left. */
  inSchemas: Set<string>;
}

/**
 * Takes every internal address out of JSON. An endpoint becomes its public form; a member that is
 * only some other internal link is left out, since it has no public form. Schemas are data that
 * callers must match, so of them only descriptions change, and only where they name the service.
 */
export function hideInternalAddresses<T>(
  value: T,
  { internalUrls, keptOrigins, rewrites, fallbackUrl, inSchemasToo }: AddressRules,
  found?: HiddenAddresses,
): T {
  const hostnames = new Set(internalUrls.map(({ hostname }) => hostname));
  const publicHost = new URL(fallbackUrl).host;
  // A lone word such as "billing" is only an address with its port.
  const mentions = internalUrls
    .filter(({ origin }) => !keptOrigins.has(origin))
    .flatMap(({ host, hostname, port }) => [
      ...(port ? [host] : []),
      ...(hostname.includes('.') && !publicHost.includes(hostname) ? [hostname] : []),
    ]);
  const ownHosts = internalUrls.flatMap(({ origin, host, port }) =>
    keptOrigins.has(origin) ? [] : port ? host : origin,
  );
  const escaped = mentions.map((mention) => mention.replace(/[.[\]]/g, '\\$&')).join('|');
  const mentioned = new RegExp(`(?<![\\w./-])(?:${escaped || '(?!)'})(?![\\w-]|\\.\\w)`, 'gi');

  /** The link itself when it may be seen, its public form, or nothing. */
  function publicForm(link: string): string | undefined {
    const url = parseAddress(link);
    const to = rewrites.find(([from]) => url && parseAddress(from)?.href === url.href)?.[1];
    if (to !== undefined || !url || keptOrigins.has(url.origin)) return to ?? link;
    if (!hostnames.has(url.hostname) && !isInternalHost(url.hostname)) return link;
    found?.links.add(link);
    return undefined;
  }

  function hideInText(text: string): string | undefined {
    if (text.match(URL_IN_TEXT)?.[0] === text && publicForm(text) === undefined) return undefined;
    return text
      .replace(URL_IN_TEXT, (match) => {
        const link = match.replace(/[.,;:!?]{1,3}$/, '');
        return (publicForm(link) ?? fallbackUrl) + match.slice(link.length);
      })
      .replace(mentioned, publicHost);
  }

  function walkSchema(item: unknown, isDescription = false, isValue = false): unknown {
    if (typeof item === 'string') {
      if (!ownHosts.some((host) => item.includes(host))) return item;
      if (isDescription) return hideInText(item) ?? fallbackUrl;
      found?.inSchemas.add(item);
      return item;
    }
    if (Array.isArray(item)) return item.map((each) => walkSchema(each, false, isValue));
    if (!isJsonObject(item)) return item;
    const members = Object.entries(item).map(([key, member]) => [
      key,
      walkSchema(member, !isValue && key === 'description', isValue || VALUE_KEYWORDS.has(key)),
    ]);
    return Object.fromEntries(members);
  }

  function walk(item: unknown): unknown {
    if (typeof item === 'string') return hideInText(item);
    if (Array.isArray(item))
      return item.map((each) => (each === null ? null : (walk(each) ?? fallbackUrl)));
    if (!isJsonObject(item)) return item;
    const members = Object.entries(item).flatMap(([key, member]) => {
      const kept = SCHEMA_MEMBERS.has(key) && !inSchemasToo ? walkSchema(member) : walk(member);
      // What is named by an internal link, such as a resource, still needs a name.
      if (kept === undefined && (key !== 'name' || member === undefined)) return [];
      return [[hideInText(key) ?? fallbackUrl, kept === undefined ? fallbackUrl : kept]];
    });
    return Object.fromEntries(members);
  }

  return walk(value) as T;
}
