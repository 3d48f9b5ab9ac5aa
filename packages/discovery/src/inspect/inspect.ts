import { setTimeout as sleep } from 'node:timers/promises';
import { serviceSizeProblem } from '@waypost/catalog';
import { isDocumentUrl } from '@waypost/connectors';
import { isFreshHit, isLargerThan, jsonBytes, sourceUrl } from '@waypost/model';
import type {
  HostLimiter,
  InspectedService,
  Inspection,
  InspectionRequest,
  InspectionRound,
  JsonObject,
  NamedBy,
  Service,
  Trust,
} from '@waypost/model';
import type { OutboundClients, ResponseHeaders } from '@waypost/outbound';
import { RequestScheduler } from '../documents/request-scheduler';
import { MemoryCache } from '../documents/response-cache';
import { withForcedReread } from '../resolve/memory';
import { resolveSource } from '../resolve/resolve-source';
import { assessService, causeOf, downEndpoints } from './assess-service';
import type { UnmetRequirements } from './assess-service';
import { checklistOf } from './checklist';
import { ExtraChecks } from './extra-checks';

export interface InspectOptions {
  outbound: OutboundClients;
  namedBy: NamedBy;
  unmetRequirements: UnmetRequirements;
  limiter?: HostLimiter;
  isBlocked?: (hostname: string) => boolean;
  /** An abort rejects, unless `finishOnAbort` makes it report what was seen by then. */
  signal?: AbortSignal;
  finishOnAbort?: boolean;
  onProgress?: (documents: number) => void;
  onRound?: (round: InspectionRound, number: number) => void;
}

const MAX_SERVICES = 500;
/** The rounds share `inAll` equally, but each gets at least `inRound`. */
const SERVICE_BYTES = { inAll: 16 * 1024 * 1024, inRound: 1024 * 1024 };
const MAX_SIZE_PROBLEMS = 20;

/** Discovers as a client would, with the crawler's own resolver, and reports each step. */
export async function inspect(
  request: InspectionRequest,
  options: InspectOptions,
): Promise<Inspection> {
  const inspector = new Inspector(request, options);
  const rounds: InspectionRound[] = [];
  while (rounds.length < request.repeat) {
    if (rounds.length > 0 && !(await pause(request.everyMs, options))) break;
    const round = await inspector.round();
    rounds.push(round);
    options.onRound?.(round, rounds.length);
  }
  return inspector.report(rounds);
}

/** False when the time is up. */
async function pause(ms: number, { signal, finishOnAbort }: InspectOptions): Promise<boolean> {
  try {
    return await sleep(Math.max(ms, 1), true, { signal });
  } catch (error) {
    if (finishOnAbort) return false;
    throw error;
  }
}

/** The first services, less those that would take the round past `maxBytes`. */
function withinBytes(services: InspectedService[], maxBytes: number): InspectedService[] {
  let bytesLeft = maxBytes;
  return services.slice(0, MAX_SERVICES).filter((service) => {
    if (isLargerThan(service, bytesLeft)) return false;
    bytesLeft -= jsonBytes(service);
    return true;
  });
}

class Inspector {
  private readonly url: URL;
  private readonly cache = new MemoryCache();
  private readonly headers = new Map<string, ResponseHeaders>();
  private readonly extra: ExtraChecks;
  private memory?: JsonObject;

  constructor(
    private readonly request: InspectionRequest,
    private readonly options: InspectOptions,
  ) {
    const { outbound, namedBy, signal, limiter } = options;
    this.url = new URL(sourceUrl(request.url) ?? request.url);
    const client = outbound.clientFor({ namedBy, url: this.url.href, headers: request.headers });
    const perSecond = outbound.settings.limits.hostRequestsPerSecond;
    const scheduler = new RequestScheduler({ startedAt: new Date(), perSecond, limiter, signal });
    this.extra = new ExtraChecks(client, this.cache, scheduler, signal);
  }

  async round(): Promise<InspectionRound> {
    const { request, options, cache, memory } = this;
    const resolution = await resolveSource(
      { ...request, namedBy: options.namedBy },
      {
        ...options,
        cache,
        memory,
        // Clients do not obey robots.txt. The checklist reports what it would forbid a crawler.
        robots: isDocumentUrl(this.url) ? 'ignore' : 'read',
        onHeaders: (url, headers) => this.headers.set(url, headers),
      },
    );
    if (resolution.outcome === 'yielded')
      throw options.signal?.reason ?? new Error('The host is too busy');
    const { trace, problems } = resolution;
    const hidden = await this.extra.hidden(trace.steps);
    if (resolution.outcome !== 'read') {
      const cause = problems.map(({ code, message }) => ({ code, message }))[0];
      return { verdict: 'rejected', cause, trace, services: [], serviceCount: 0, problems, hidden };
    }

    this.memory = withForcedReread(resolution.memory);
    const unmet = (service: Service, trust: Trust) =>
      options.unmetRequirements({ ...service, trust, hosted: false }, request.require);
    const { listings } = resolution.evidence;
    const down = downEndpoints(trace.steps);
    const services = listings.map((listing) => assessService(listing, problems, unmet, down));
    const tooLarge = listings
      .slice(0, MAX_SERVICES)
      .flatMap(
        ({ service }) => serviceSizeProblem(service, options.outbound.settings.limits) ?? [],
      );
    const ready = services.some(({ verdict }) => verdict === 'ready');
    return {
      verdict: ready ? 'ready' : 'rejected',
      cause: ready ? undefined : causeOf(services, request.require),
      trace,
      services: withinBytes(
        services,
        Math.max(SERVICE_BYTES.inAll / request.repeat, SERVICE_BYTES.inRound),
      ),
      serviceCount: services.length,
      problems: [...tooLarge.slice(0, MAX_SIZE_PROBLEMS), ...problems],
      hidden,
    };
  }

  async report(rounds: InspectionRound[]): Promise<Inspection> {
    const round = rounds.at(-1) as InspectionRound;
    const documents = round.trace.steps.flatMap(({ url, kind, purpose }) => {
      const headers = this.headers.get(url);
      return kind && headers && purpose !== 'live' ? { url, kind, headers } : [];
    });
    const disallowed = await this.extra.disallowed(
      this.url,
      documents.map(({ url }) => url),
    );
    const all = rounds.flatMap(({ trace }) => trace.steps);
    const steps = (...kinds: string[]): number =>
      all.filter(({ via }) => kinds.includes(via)).length;
    const ready = rounds.filter(({ verdict }) => verdict === 'ready').length;
    return {
      url: this.url.href,
      verdict: round.verdict,
      cause: round.cause,
      rounds,
      counters: {
        requests: steps('request', 'revalidated'),
        freshHits: all.filter(isFreshHit).length,
        notModified: steps('revalidated'),
        sideRequests: this.extra.requests,
        ready,
        rejected: rounds.length - ready,
      },
      checklist: checklistOf({ round, documents, disallowed, site: !isDocumentUrl(this.url) }),
    };
  }
}
