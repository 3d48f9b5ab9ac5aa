import { isJsonObject, parseHttpUrl } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

const MAX_SERVERS = 20;
const MAX_URL = 2048;
const MAX_VARIABLES = 16;
/** Reserved by RFC 6761, so that a request to it goes nowhere. */
const UNKNOWN_HOST = 'api.invalid';
const STAND_IN = `https://${UNKNOWN_HOST}/`;

export interface Server {
  /** With no closing slash. Absent when the document does not tell the host. */
  url?: string;
  /** Empty, or from the first slash on. */
  basePath: string;
  /** Its place in the document's list. */
  index: number;
}

/** The usable servers of a list, with their variables' defaults, resolved against the document's address. */
export function readServers(servers: unknown, documentUrl: string | undefined): Server[] {
  return (Array.isArray(servers) ? servers : []).slice(0, MAX_SERVERS).flatMap((server, index) => {
    const text = isJsonObject(server) ? filled(server) : undefined;
    const url = text === undefined ? undefined : parseHttpUrl(text, documentUrl ?? STAND_IN);
    if (!url) return [];
    const basePath = url.pathname.replace(/\/$/, '');
    const isKnown = !url.hostname.endsWith('.invalid');
    return { url: isKnown ? url.origin + basePath : undefined, basePath: asPath(basePath), index };
  });
}

/** A link that may be relative to a server. It is only a path when that server's host is not known. */
export function linkFrom(server: Server | undefined, link: string): string | undefined {
  const url = parseHttpUrl(
    link,
    `${server?.url ?? `https://${UNKNOWN_HOST}${server?.basePath ?? ''}`}/`,
  );
  return url?.hostname === UNKNOWN_HOST ? asPath(url.pathname) + url.search : url?.href;
}

/** With no host before it, a path that starts with "//" would name one. */
function asPath(pathname: string): string {
  return pathname.replace(/^\/+/, '/');
}

function filled({ url, variables }: JsonObject): string | undefined {
  if (typeof url !== 'string' || url.length > MAX_URL) return undefined;
  if (url.split('{', MAX_VARIABLES + 2).length > MAX_VARIABLES + 1) return undefined;
  let room = MAX_URL - url.length;
  const text = url.trim().replace(/\{([^{}]*)\}/g, (placeholder, name: string) => {
    const variable = isJsonObject(variables) ? variables[name] : undefined;
    const value = isJsonObject(variable) ? variable.default : undefined;
    if (typeof value !== 'string' && typeof value !== 'number') return placeholder;
    return (room -= String(value).length) < 0 ? placeholder : String(value);
  });
  if (/[{}<>\s]/.test(text)) return undefined;
  // By the specification this is a relative path, but its author meant a host.
  return /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?(?:\/|$)/i.test(text) ? `https://${text}` : text;
}

/** For an API with no public address. With no server at all, clients would call the document's host. */
export function unknownServer(basePath: string): JsonObject {
  return {
    url: `{origin}${basePath}`,
    description: "The API's address is not published. Ask its owner.",
    variables: { origin: { default: `https://${UNKNOWN_HOST}` } },
  };
}
