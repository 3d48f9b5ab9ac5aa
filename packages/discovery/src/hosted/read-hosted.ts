import { declaredReading } from '@waypost/cards';
import { serviceSizeProblem } from '@waypost/catalog';
import { CONNECTORS, probeWith } from '@waypost/connectors';
import type { Connector } from '@waypost/connectors';
import {
  durationMs,
  isCallProtocol,
  liveProtocols,
  parseHttpUrl,
  publicUrlsOf,
} from '@waypost/model';
import type {
  HostedProtocol,
  InterfaceDeclaration,
  NamedBy,
  Problem,
  Readings,
  Service,
  ServiceDeclaration,
  Trace,
} from '@waypost/model';
import {
  discoverAuth,
  needsDiscovery,
  problemOf,
  Redactor,
  withCredentials,
} from '@waypost/outbound';
import { CrawlYielded } from '../documents/request-scheduler';
import { TraceLog } from '../documents/trace-log';
import { crawlReader } from './crawl-reader';
import { atAnsweringEndpoint } from './answering-endpoint';
import type { HostedOptions } from './crawl-reader';

export interface HostedReading {
  readings: Readings;
  /** Live interfaces that could not be read whole. Each has an error among the problems. */
  failed: HostedProtocol[];
  problems: Problem[];
  trace: Trace;
}

interface ReadContext extends HostedOptions {
  namedBy: NamedBy;
  log: TraceLog;
  redactor: Redactor;
}

type Declared = InterfaceDeclaration & { url: string };

/** Reads the live interfaces of one of our own services: always afresh, and with no robots.txt. */
export async function readHosted(
  declaration: ServiceDeclaration,
  namedBy: NamedBy,
  options: HostedOptions,
): Promise<HostedReading> {
  const log = new TraceLog();
  const redactor = new Redactor();
  const context = { ...options, namedBy, log, redactor };
  const protocols = liveProtocols(declaration);
  const readings: Readings = {};
  await Promise.all(
    protocols.map(async (protocol) => {
      const declared = declaration[protocol] as Declared;
      const service = await readInterface(context, declaration, protocol).catch(
        (error: unknown) => {
          if (!(error instanceof CrawlYielded)) throw error;
          const failure = { code: 'aborted', message: 'The reading was cancelled' } as const;
          return log.report([problemOf(failure, declared.url)], { url: declared.url });
        },
      );
      const tooLarge = service && serviceSizeProblem(service, options.outbound.settings.limits);
      if (tooLarge) log.report([tooLarge], { url: declared.url });
      else if (service) readings[protocol] = service;
    }),
  );
  const failed = protocols.filter((protocol) => !readings[protocol]);
  const trace = log.trace(failed.length > 0 ? 'failed' : 'read');
  const urls = protocols.map((protocol) => declaration[protocol]?.url);
  return { readings, failed, ...redactor.report({ problems: log.problems(), trace }, urls) };
}

async function readInterface(
  context: ReadContext,
  declaration: ServiceDeclaration,
  protocol: HostedProtocol,
): Promise<Service | undefined> {
  const declared = declaration[protocol] as Declared;
  const { url, readWith } = declared;
  const publicUrls = context.host && publicUrlsOf(declaration, protocol, context.host);
  const access = { ...context, namedUrl: url, publicUrls, readWith };
  const reading = await withCredentials(access, (client) =>
    CONNECTORS[protocol].read(url, crawlReader(context, client)),
  );
  if (!reading.failure) {
    // A document says itself what its callers need, and names no endpoint that Waypost calls.
    if (!isCallProtocol(protocol)) return reading.service;
    const service = context.isPublishedElsewhere?.(protocol)
      ? await atAnsweringEndpoint(reading.service, access)
      : reading.service;
    return withAuth(context, CONNECTORS[protocol], service, declared);
  }

  const { failure } = reading;
  const lacksCredentials = failure.code === 'needs-auth' && !readWith;
  if (
    lacksCredentials &&
    isCallProtocol(protocol) &&
    (declared.auth?.schemes.length || declared.callWith)
  ) {
    const message = `It needs credentials to be read, so it is listed without capabilities, and few needs will find it. Give ${protocol}.readWith, or declare them.`;
    const path = `/${protocol}/readWith`;
    context.log.report([{ severity: 'warning', code: 'unread', path, message }], { url });
    return withAuth(
      context,
      CONNECTORS[protocol],
      declaredReading(declaration, protocol),
      declared,
    );
  }
  const message = lacksCredentials
    ? `${failure.message}. Give ${protocol}.readWith`
    : failure.message;
  context.log.report([problemOf({ ...failure, message }, 'url' in reading ? reading.url : url)], {
    url,
  });
  return undefined;
}

/** What callers need is learned as a caller would learn it: without the credentials for reading. */
async function withAuth(
  context: ReadContext,
  connector: Connector,
  service: Service,
  declared: Declared,
): Promise<Service> {
  const [iface] = service.interfaces;
  if (!iface?.endpoint) return service;
  const { outbound, namedBy, signal } = context;
  const client = outbound.clientFor({ namedBy, url: declared.url });
  // The card may name an address that only its callers can reach.
  const endpoint = new URL(declared.url).origin + (parseHttpUrl(iface.endpoint)?.pathname ?? '');
  const timeoutMs = durationMs(outbound.settings.limits.documentTimeout);
  const probeUrl =
    declared.readWith && connector.authProbeUrl(iface, { declared: declared.url, endpoint });
  const failure = probeUrl
    ? await probeWith(connector, { ...iface, endpoint: probeUrl }, client, {
        outbound,
        timeoutMs,
        signal,
      })
    : undefined;
  const refusal = failure?.code === 'needs-auth' ? { challenge: failure.challenge } : undefined;

  const hints = { endpoint, stated: iface.auth, refusal };
  if (!needsDiscovery(hints) && !declared.auth?.schemes.includes('oauth2')) return service;
  const atService = crawlReader(context, client);
  const issuer = declared.auth?.issuer ?? declared.readWith?.oauth?.issuer;
  const atIssuer = issuer
    ? crawlReader(context, outbound.clientFor({ namedBy, url: issuer }))
    : atService;
  const auth = await discoverAuth(hints, (url) =>
    (issuer && new URL(url).origin === new URL(issuer).origin ? atIssuer : atService).getJson(url),
  );
  return { ...service, interfaces: [{ ...iface, auth }] };
}
