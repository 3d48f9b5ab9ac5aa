import { isJsonObject, isLoopbackHost, parseHttpUrl } from '@waypost/model';
import { replaceAddresses } from './written-addresses';
import type { WrittenAddress } from './written-addresses';

const PRIVATE_ADDRESS =
  /^(?:(?:0|10|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+|\[(?:::|f[cd]|fe[89ab]).*\])$/;
const PRIVATE_NAME =
  /^[^.[]+$|\.(?:local|localdomain|internal|svc|lan|home|corp|intranet|consul|home\.arpa)\.?$/;
const URL_IN_TEXT = /\b(?:https?|wss?|grpcs?):\/\/(?:\[[\da-f:.]+\])?[^\s"'<>`)\]]*/gi;
/** Most texts have none of these, and so name no host. */
const MAY_NAME_HOST = /[:%]|\/\/|\.\w/;
const CLUSTER_NAME = /\.svc(?:\.cluster\.local)?$/;
const HOST_MEMBER = /(?:host|hostname|address|server|endpoint|upstream|backend)$/i;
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
  /**
   * For a document that is published whole. Its schemas change too, since their copies must match it,
   * and so do addresses of any form, which in a card may be the URIs of resources.
   */
  wholeDocument?: boolean;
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
  { internalUrls, keptOrigins, rewrites, fallbackUrl, wholeDocument }: AddressRules,
  found?: HiddenAddresses,
): T {
  const hostnames = new Set(internalUrls.map(({ hostname }) => hostname));
  const publicHost = new URL(fallbackUrl).host;
  // A lone word such as "billing" is only an address with its port.
  const mentions = internalUrls
    .filter(({ origin }) => !keptOrigins.has(origin))
    .flatMap(({ hostname, port }) =>
      namesOf(hostname).flatMap((name) => [
        ...(port ? [`${name}:${port}`] : []),
        ...(name.includes('.') && !publicHost.includes(name) ? [name] : []),
      ]),
    );
  const ownHosts = internalUrls.flatMap(({ origin, host, port }) =>
    keptOrigins.has(origin) ? [] : port ? host : origin,
  );
  const escaped = mentions.map((mention) => mention.replace(/[.[\]]/g, '\\$&')).join('|');
  const mentioned = new RegExp(`(?<![\\w./-])(?:${escaped || '(?!)'})(?![\\w-]|\\.\\w)`, 'gi');

  const keptHosts = new Set(Array.from(keptOrigins, (origin) => parseAddress(origin)?.host));
  const publicForms = new Map(
    rewrites.toReversed().map(([from, to]) => [parseAddress(from)?.href, to]),
  );

  /** The link itself when it may be seen, its public form, or nothing. */
  function publicForm(link: string): string | undefined {
    const url = parseAddress(link);
    const to = url && publicForms.get(url.href);
    if (to !== undefined || !url || keptOrigins.has(url.origin)) return to ?? link;
    if (!hostnames.has(url.hostname) && !isInternalHost(url.hostname)) return link;
    found?.links.add(link);
    return undefined;
  }

  function isHidden({ hostname, host, isCertain }: WrittenAddress): boolean {
    return (
      isCertain && !keptHosts.has(host) && (hostnames.has(hostname) || isInternalHost(hostname))
    );
  }

  function hideInText(text: string, key = ''): string | undefined {
    if (!MAY_NAME_HOST.test(text)) return text;
    let isOnlyLink = false;
    const hidden = (link: string): string => {
      found?.links.add(link);
      isOnlyLink ||= link === text;
      return fallbackUrl;
    };
    const linked = text
      .replace(URL_IN_TEXT, (match) => {
        const link = match.replace(/[.,;:!?]{1,3}$/, '');
        const to = publicForm(link);
        isOnlyLink ||= to === undefined && match === text;
        return (to ?? fallbackUrl) + match.slice(link.length);
      })
      .replace(mentioned, publicHost);
    const shown = wholeDocument
      ? replaceAddresses(linked, isHidden, hidden, { isHost: HOST_MEMBER.test(key) })
      : linked;
    return isOnlyLink ? undefined : shown;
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

  function walk(item: unknown, name?: string): unknown {
    if (typeof item === 'string') return hideInText(item, name);
    if (Array.isArray(item))
      return item.map((each) => (each === null ? null : (walk(each) ?? fallbackUrl)));
    if (!isJsonObject(item)) return item;
    const members: [string, unknown][] = [];
    for (const key of Object.keys(item)) {
      const member = item[key];
      const kept =
        SCHEMA_MEMBERS.has(key) && !wholeDocument ? walkSchema(member) : walk(member, key);
      // What is named by an internal link, such as a resource, still needs a name.
      if (kept === undefined && (key !== 'name' || member === undefined)) continue;
      members.push([hideInText(key) ?? fallbackUrl, kept === undefined ? fallbackUrl : kept]);
    }
    return Object.fromEntries(members);
  }

  return walk(value) as T;
}

/** A Kubernetes service has a short name and a long one. */
function namesOf(hostname: string): string[] {
  if (!CLUSTER_NAME.test(hostname)) return [hostname];
  return ['.svc.cluster.local', '.svc'].map((ending) => hostname.replace(CLUSTER_NAME, ending));
}
