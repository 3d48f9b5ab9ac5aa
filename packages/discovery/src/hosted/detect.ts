import { parseHttpUrl, RESERVED_NAME } from '@waypost/model';
import { serviceSizeProblem } from '@waypost/catalog';
import type {
  Auth,
  McpDeclaration,
  NamedBy,
  Problem,
  Readings,
  ServiceDeclaration,
  Trace,
} from '@waypost/model';
import { discoverAuth, isHostTrouble, problemOf } from '@waypost/outbound';
import type { Crawl } from '../documents/crawl';
import type { FetchFailure } from '@waypost/outbound';
import { TraceLog } from '../documents/trace-log';
import { Search } from '../resolve/search';
import { MCP_CARD_PATHS, namesDocument, namesEndpoint } from '../resolve/ways-in';
import { crawlWith } from './read-hosted';
import type { HostedOptions } from './read-hosted';
import { readAgent, readServer } from './read-live';
import type { LiveReading } from './read-live';

export interface DetectOptions extends HostedOptions {
  namedBy: NamedBy;
  /** Used for reading. They are left out of the declaration. */
  headers?: Record<string, string>;
}

export interface Detection {
  /** Absent when nothing was detected. The first problem then says why. */
  declaration?: ServiceDeclaration;
  readings: Readings;
  problems: Problem[];
  trace: Trace;
}

const MAX_NAME = 63;

/** Finds out what a URL speaks, and drafts the declaration that would host it. */
export async function detectService(url: string, options: DetectOptions): Promise<Detection> {
  const log = new TraceLog();
  const crawl = crawlWith({ ...options, log }, options.outbound.clientFor({ ...options, url }));
  const agent = namesEndpoint(new URL(url)) ? undefined : await readAgent(crawl, url);
  const unreachable = agent?.miss && isHostTrouble(agent.miss);
  const server = unreachable ? undefined : await findServer(crawl, new URL(url));

  const readings: Readings = {
    ...(agent && !agent.miss && { a2a: agent.service }),
    ...(server && !server.reading.miss && { mcp: server.reading.service }),
  };
  const { limits } = options.outbound.settings;
  const tooLarge = Object.values(readings).flatMap((one) => serviceSizeProblem(one, limits) ?? []);
  if (tooLarge.length > 0) return { readings: {}, problems: tooLarge, trace: log.trace('failed') };
  const mcp = server && (await declareServer(crawl, server));
  if (!readings.a2a && !mcp) {
    const telling = [agent, server?.reading].find((one) => one?.miss && !isAbsence(one.miss));
    const message = 'Neither an A2A card nor an MCP server was found here.';
    const problem = telling?.miss
      ? problemOf(telling.miss, telling.url)
      : problemOf({ code: 'not-found', message }, url);
    return { readings, problems: [problem], trace: log.trace('failed') };
  }
  const name = serviceName((readings.a2a ?? readings.mcp)?.name, new URL(url).hostname);
  const declaration = { name, ...(readings.a2a && { a2a: { url } }), ...(mcp && { mcp }) };
  return { declaration, readings, problems: log.problems(), trace: log.trace('read') };
}

/** The first of the candidates that leaves something when it is put in the form of a name. */
export function serviceName(...candidates: (string | undefined)[]): string {
  const names = candidates.map((text = '') =>
    (text.split('/').at(-1) ?? '')
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .replaceAll(/[^a-z0-9]+/g, '-')
      .slice(0, MAX_NAME)
      .replaceAll(/^-|-$/g, ''),
  );
  return names.find((name) => name && name !== RESERVED_NAME) ?? 'service';
}

interface Server {
  endpoint: string;
  reading: LiveReading;
}

async function findServer(crawl: Crawl, url: URL): Promise<Server | undefined> {
  if (namesEndpoint(url)) return askEach(crawl, [url.href]);
  const base = url.origin + url.pathname.replace(/\/$/, '');
  const isCard = namesDocument(url);
  const usual = isCard ? undefined : await askEach(crawl, [`${base}/mcp`, url.href, `${base}/sse`]);
  const cards = isCard ? [url.href] : MCP_CARD_PATHS.map((path) => base + path);
  return usual ?? askEach(crawl, await endpointsInCards(crawl, url, cards));
}

/** The first endpoint that answers, or else the first that failed in a telling way. */
async function askEach(crawl: Crawl, endpoints: string[]): Promise<Server | undefined> {
  let refused: Server | undefined;
  for (const endpoint of endpoints) {
    const reading = await readServer(crawl, endpoint);
    if (!reading.miss || isProtectedServer(endpoint, reading.miss)) return { endpoint, reading };
    if (!isAbsence(reading.miss)) refused ??= { endpoint, reading };
  }
  return refused;
}

async function endpointsInCards(crawl: Crawl, url: URL, places: string[]): Promise<string[]> {
  const search = new Search(crawl, url);
  for (const place of places) await search.try(place, 'card');
  const interfaces = search.roots.flatMap(({ reading }) =>
    reading.kind === 'mcp' ? (reading.services[0]?.interfaces ?? []) : [],
  );
  // The card may name an address that only its callers can reach, so the given origin comes first.
  const named = interfaces.flatMap(({ endpoint = '' }) => parseHttpUrl(endpoint) ?? []);
  return [...new Set(named.flatMap(({ pathname, href }) => [url.origin + pathname, href]))];
}

async function declareServer(
  crawl: Crawl,
  { endpoint, reading }: Server,
): Promise<McpDeclaration | undefined> {
  if (!reading.miss) return { url: endpoint };
  if (!isProtectedServer(endpoint, reading.miss)) return undefined;
  const message =
    'The MCP server needs credentials, so it is listed only once mcp.readWith or mcp.tools is given.';
  crawl.log.report([problemOf({ code: 'needs-auth', message }, endpoint, 'warning')], {
    url: endpoint,
  });
  const clues = { endpoint, stated: { schemes: [] }, refusal: reading.miss };
  return { url: endpoint, auth: declaredAuth(await discoverAuth(clues, crawl.getJson)) };
}

function declaredAuth({ schemes, issuer, scopes }: Auth): McpDeclaration['auth'] {
  const known = schemes.filter((scheme) => scheme !== 'other');
  if (known.length === 0) return undefined;
  return { schemes: known, ...(issuer && { issuer }), ...(scopes && { scopes }) };
}

/** A site may ask for a login on every path, so a 401 alone shows no MCP server. */
function isProtectedServer(endpoint: string, { status, challenge = '' }: FetchFailure): boolean {
  const sign = namesEndpoint(new URL(endpoint)) ? /bearer/i : /resource_metadata/;
  return status === 401 && sign.test(challenge);
}

function isAbsence({ code }: FetchFailure): boolean {
  return ['not-found', 'wrong-protocol', 'http-error', 'html', 'other-format', 'empty'].includes(
    code,
  );
}
