import { durationMs, liveProtocols, parseHttpUrl } from '@waypost/model';
import { serviceSizeProblem } from '@waypost/catalog';
import type {
  A2aDeclaration,
  HostedProtocol,
  HostLimiter,
  McpDeclaration,
  NamedBy,
  Problem,
  Readings,
  Service,
  ServiceDeclaration,
  Trace,
} from '@waypost/model';
import { discoverAuth, needsDiscovery, problemOf, withCredentials } from '@waypost/outbound';
import { Crawl } from '../documents/crawl';
import { Yielded } from '../documents/pace';
import { TraceLog } from '../documents/trace-log';
import { ping } from '@waypost/connectors';
import type { GuardedClient, OutboundClients } from '@waypost/outbound';
import { readAgent, readServer } from './read-live';

export interface HostedOptions {
  outbound: OutboundClients;
  signal?: AbortSignal;
  /** For a reading that a caller asks for, of an address that may be anybody's. */
  limiter?: HostLimiter;
  /** With this, an abort only ends the requests, and what was read by then is reported. */
  finishOnAbort?: boolean;
}

export interface HostedReading {
  readings: Readings;
  /** Live interfaces that could not be read whole. Each has an error among the problems. */
  failed: HostedProtocol[];
  problems: Problem[];
  trace: Trace;
}

interface Reader extends HostedOptions {
  namedBy: NamedBy;
  log: TraceLog;
}

type Declared = (A2aDeclaration | McpDeclaration) & { url: string };

/** Reads the live interfaces of one of our own services: always afresh, and with no robots.txt. */
export async function readHosted(
  declaration: ServiceDeclaration,
  namedBy: NamedBy,
  options: HostedOptions,
): Promise<HostedReading> {
  const log = new TraceLog();
  const reader = { ...options, namedBy, log };
  const protocols = liveProtocols(declaration);
  const readings: Readings = {};
  await Promise.all(
    protocols.map(async (protocol) => {
      const declared = declaration[protocol] as Declared;
      const service = await readInterface(reader, protocol, declared).catch((error: unknown) => {
        if (!(error instanceof Yielded)) throw error;
        const miss = { code: 'aborted', message: 'The reading was called off' };
        return log.report([problemOf(miss, declared.url)], { url: declared.url });
      });
      const tooLarge = service && serviceSizeProblem(service, options.outbound.settings.limits);
      if (tooLarge) log.report([tooLarge], { url: declared.url });
      else if (service) readings[protocol] = service;
    }),
  );
  const failed = protocols.filter((protocol) => !readings[protocol]);
  const trace = log.trace(failed.length > 0 ? 'failed' : 'read');
  return { readings, failed, problems: log.problems(), trace };
}

export function crawlWith(
  { outbound, signal, log, limiter, finishOnAbort }: Omit<Reader, 'namedBy'>,
  client: GuardedClient,
): Crawl {
  const { version, settings } = outbound;
  return new Crawl({
    client,
    limits: settings.limits,
    version,
    signal,
    log,
    limiter,
    finishOnAbort,
  });
}

async function readInterface(
  reader: Reader,
  protocol: HostedProtocol,
  declared: Declared,
): Promise<Service | undefined> {
  const { url, readWith } = declared;
  const read = protocol === 'a2a' ? readAgent : readServer;
  const reading = await withCredentials({ ...reader, namedUrl: url, readWith }, (client) =>
    read(crawlWith(reader, client), url),
  );
  if (!reading.miss) return withAuth(reader, reading.service, declared);

  const { miss } = reading;
  const lacking = miss.code === 'needs-auth' && !readWith;
  const message = lacking ? `${miss.message}. Give ${protocol}.readWith` : miss.message;
  reader.log.report([problemOf({ ...miss, message }, 'url' in reading ? reading.url : url)], {
    url,
  });
  return undefined;
}

/** What callers need is learned as a caller would learn it: without the credentials for reading. */
async function withAuth(reader: Reader, service: Service, declared: Declared): Promise<Service> {
  const [iface] = service.interfaces;
  if (!iface?.endpoint) return service;
  const { outbound, namedBy, signal } = reader;
  const client = outbound.clientFor({ namedBy, url: declared.url });
  // The card may name an address that only its callers can reach.
  const endpoint = new URL(declared.url).origin + (parseHttpUrl(iface.endpoint)?.pathname ?? '');
  const timeoutMs = durationMs(outbound.settings.limits.documentTimeout);
  const unstated = iface.protocol === 'mcp' || iface.auth.schemes.length === 0;
  const target = { ...iface, endpoint: iface.protocol === 'mcp' ? declared.url : endpoint };
  const miss =
    declared.readWith && unstated
      ? await ping(target, client, { outbound, timeoutMs, signal })
      : undefined;
  const refusal = miss?.code === 'needs-auth' ? { challenge: miss.challenge } : undefined;

  const clues = { endpoint, stated: iface.auth, refusal };
  if (!needsDiscovery(clues) && !declared.auth?.schemes.includes('oauth2')) return service;
  const own = crawlWith(reader, client);
  const issuer = declared.auth?.issuer ?? declared.readWith?.oauth?.issuer;
  const atIssuer = issuer ? crawlWith(reader, outbound.clientFor({ namedBy, url: issuer })) : own;
  const auth = await discoverAuth(clues, (url) =>
    (issuer && new URL(url).origin === new URL(issuer).origin ? atIssuer : own).getJson(url),
  );
  return { ...service, interfaces: [{ ...iface, auth }] };
}
