import { parseJson, readDocument, serviceFromMcpServer } from '@waypost/cards';
import type { CardReading, CatalogReading, McpServerAnswers, Reading } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import type { JsonObject, Limits, Problem } from '@waypost/model';
import { affectsWholeHost, problemOf } from '@waypost/outbound';
import { DocumentFetcher } from './document-fetcher';
import type { FetcherOptions } from './document-fetcher';
import { cacheKey, stateOf } from './fetch-request';
import type { FailedFetch, FetchedDocument, FetchRequest, FetchResult } from './fetch-request';
import { RequestScheduler } from './request-scheduler';
import type { SchedulerOptions } from './request-scheduler';
import { TraceLog } from './trace-log';

export type CrawlOptions = Omit<FetcherOptions, 'log' | 'scheduler'> &
  Partial<Pick<SchedulerOptions, 'startedAt' | 'limiter' | 'budgetMs' | 'finishOnAbort'>> & {
    /** Shared by crawls that make one trace. */
    log?: TraceLog;
  };

export interface ParsedDocument extends FetchedDocument {
  request: FetchRequest;
  reading: CatalogReading | CardReading;
}

export interface FailedRead extends FailedFetch {
  request: FetchRequest;
  /** Set when something came that is no discovery document. */
  found?: FetchedDocument;
}

export type ReadResult = ParsedDocument | FailedRead;

/** What an address gave. If it gives the same in the next crawl, that document has not changed. */
export interface ChangeCheck {
  request: FetchRequest;
  state: string;
}

/** Keys and OAuth metadata are processed for every service that refers to them. Real ones have a few kilobytes. */
const MAX_SUPPORTING_BYTES = 128 * 1024;

/** One reading of one source: it parses the documents, and records which of them the result depends on. */
export class Crawl {
  readonly log: TraceLog;
  readonly scheduler: RequestScheduler;
  readonly fetcher: DocumentFetcher;
  readonly limits: Limits;
  /** By cache key: each address that the result depends on, with a check unless it is `pinned`. */
  readonly uses = new Map<string, ChangeCheck | undefined>();
  private readonly reads = new Map<string, Promise<ReadResult>>();
  private readonly reported = new Set<Reading>();
  private readonly parsed = new Map<string, ReturnType<typeof parseJson>>();

  constructor(options: CrawlOptions) {
    const { limits, startedAt = new Date() } = options;
    this.limits = limits;
    this.log = options.log ?? new TraceLog(startedAt);
    this.scheduler = new RequestScheduler({
      ...options,
      startedAt,
      perSecond: limits.hostRequestsPerSecond,
    });
    this.fetcher = new DocumentFetcher({ ...options, log: this.log, scheduler: this.scheduler });
  }

  async read(request: FetchRequest): Promise<ReadResult> {
    const key = cacheKey(request);
    const known = this.reads.get(key);
    if (!known) {
      const read = this.fetcher.get(request).then((fetched) => this.interpret(request, fetched));
      this.reads.set(key, read);
      return read;
    }
    const read = { ...(await known), request };
    if (!read.ok) return read;
    const failure = this.fetcher.policy.countCopy(read.body);
    return failure ? { ok: false, request, failure, step: read.step } : read;
  }

  /**
   * Notes that the result depends on this address. The next crawl checks it for a change, unless it
   * is `pinned`: fixed by a digest, or read again only with the document that refers to it.
   */
  async use(request: FetchRequest, { pinned = false } = {}): Promise<void> {
    const key = cacheKey(request);
    const fetched = await this.fetcher.get(request);
    if (!fetched.ok && fetched.failure.code === 'crawl-limit') return;
    const { url, purpose, transport, listed } = request;
    const check = { request: { url, purpose, transport, listed }, state: stateOf(fetched) };
    this.uses.set(key, pinned ? this.uses.get(key) : check);
  }

  /** Reports a document's problems, or why there was none. */
  report(read: ReadResult, severity: Problem['severity'] = 'error'): void {
    // A document that many entries share has the same problems each time.
    if (read.ok && this.reported.has(read.reading)) return;
    if (read.ok) this.reported.add(read.reading);
    const problems = read.ok
      ? read.reading.problems
      : [problemOf(read.failure, read.request.url, severity)];
    this.log.report(problems, read.step);
  }

  /**
   * Keys and OAuth metadata. They seldom change, so they are read again with whatever refers to
   * them, and while their host is failing the last copy is used.
   */
  async readSupporting(request: FetchRequest): Promise<Uint8Array | undefined> {
    const fetched = await this.fetcher.get(request);
    const temporary = !fetched.ok && affectsWholeHost(fetched.failure);
    const body = fetched.ok ? fetched.body : temporary ? fetched.lastBody : undefined;
    await this.use(request, { pinned: !temporary });
    return body && body.length <= MAX_SUPPORTING_BYTES ? body : undefined;
  }

  readonly getJson = async (url: string): Promise<JsonObject | undefined> => {
    const body = await this.readSupporting({ url, purpose: 'auth', listed: true });
    const parsed = body && (this.parsed.get(url) ?? parseJson(body, this.limits));
    if (parsed) this.parsed.set(url, parsed);
    return parsed && 'json' in parsed && isJsonObject(parsed.json) ? parsed.json : undefined;
  };

  private async interpret(request: FetchRequest, fetched: FetchResult): Promise<ReadResult> {
    if (!fetched.ok) return { ...fetched, request };
    await this.scheduler.letEventLoopRun();
    const { body, response, step } = fetched;
    const reading =
      request.purpose === 'live'
        ? readLive(body)
        : readDocument(body, { url: response.finalUrl, limits: this.limits });
    if (reading.kind !== null) {
      step.kind = reading.kind;
      return { ok: true, body, response, step, request, reading };
    }
    if (request.purpose !== 'page') {
      step.outcome = reading.cause;
      if (response.freshUntil > Date.now()) await this.fetcher.expire(request.url);
    }
    const failure = { code: reading.cause, message: reading.problems[0]?.message ?? reading.cause };
    return { ok: false, request, failure, step, found: fetched };
  }
}

function readLive(body: Uint8Array): Reading {
  const answers = JSON.parse(new TextDecoder().decode(body)) as McpServerAnswers;
  const { service, problems } = serviceFromMcpServer(answers);
  const endpoints = [answers.endpoint];
  return { kind: 'mcp', services: [service], json: {}, ambiguous: false, endpoints, problems };
}
