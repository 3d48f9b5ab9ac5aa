import { parseHttpUrl } from '@waypost/model';
import type { Auth, McpDeclaration } from '@waypost/model';
import { discoverAuth, problemOf } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import { meansAbsent } from '../connector';
import type { Detected, DocumentReader } from '../connector';
import { baseOf, isDocumentUrl, isMcpEndpointUrl } from '../urls';

export const MCP_CARD_PATHS = [
  '/.well-known/mcp/server-card.json',
  '/.well-known/mcp/server-card',
  '/.well-known/mcp-server-card',
  '/.well-known/mcp/server-cards.json',
  '/.well-known/mcp.json',
  '/.well-known/mcp',
  '/mcp/server-card',
];

/** Tries the usual endpoints, and then those that the site's cards name. */
export async function detectServer(
  address: string,
  reader: DocumentReader,
): Promise<Detected | undefined> {
  const url = new URL(address);
  if (isMcpEndpointUrl(url)) return tryEndpoints([url.href], reader);
  const base = baseOf(url);
  const isCard = isDocumentUrl(url);
  const usual = isCard
    ? undefined
    : await tryEndpoints([`${base}/mcp`, url.href, `${base}/sse`], reader);
  const cardUrls = isCard ? [url.href] : MCP_CARD_PATHS.map((path) => base + path);
  return usual ?? tryEndpoints(await endpointsInCards(url, cardUrls, reader), reader);
}

/** The first endpoint that answers, or else the first whose failure suggests a broken server. */
async function tryEndpoints(
  endpoints: string[],
  reader: DocumentReader,
): Promise<Detected | undefined> {
  let failing: Detected | undefined;
  for (const url of endpoints) {
    const reading = await reader.mcpLists(url);
    if (!reading.failure || isProtectedServer(url, reading.failure)) return { url, reading };
    if (!meansAbsent(reading.failure)) failing ??= { url, reading };
  }
  return failing;
}

async function endpointsInCards(
  site: URL,
  cardUrls: string[],
  reader: DocumentReader,
): Promise<string[]> {
  const cards = await reader.allCards(site, cardUrls);
  const interfaces = cards.flatMap(({ kind, services }) =>
    kind === 'mcp' ? (services[0]?.interfaces ?? []) : [],
  );
  // The card may name an address that only its callers can reach, so the given origin comes first.
  const named = interfaces.flatMap(({ endpoint = '' }) => parseHttpUrl(endpoint) ?? []);
  return [...new Set(named.flatMap(({ pathname, href }) => [site.origin + pathname, href]))];
}

/** A server that needs credentials is drafted too, with what its callers must present. */
export async function draftServer(
  { url, reading: { failure } }: Detected,
  reader: DocumentReader,
): Promise<McpDeclaration | undefined> {
  if (!failure) return { url };
  if (!isProtectedServer(url, failure)) return undefined;
  const message =
    'The MCP server needs credentials, so its tools are listed only once mcp.readWith or mcp.tools is given.';
  reader.report(problemOf({ code: 'needs-auth', message }, url, 'warning'), url);
  const hints = { endpoint: url, stated: { schemes: [] }, refusal: failure };
  return { url, auth: declaredAuth(await discoverAuth(hints, reader.getJson)) };
}

function declaredAuth({ schemes, issuer, scopes }: Auth): McpDeclaration['auth'] {
  const known = schemes.filter((scheme) => scheme !== 'other');
  if (known.length === 0) return undefined;
  return { schemes: known, ...(issuer && { issuer }), ...(scopes && { scopes }) };
}

/** A site may ask for a login on every path, so a 401 alone shows no MCP server. */
function isProtectedServer(endpoint: string, { status, challenge = '' }: FetchFailure): boolean {
  const sign = isMcpEndpointUrl(new URL(endpoint)) ? /bearer/i : /resource_metadata/;
  return status === 401 && sign.test(challenge);
}
