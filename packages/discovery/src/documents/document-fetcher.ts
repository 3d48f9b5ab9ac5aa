import { matchesDigest } from '@waypost/cards';
import { parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { DocumentCache, TraceStep } from '@waypost/model';
import type { FetchFailure, GuardedClient } from '@waypost/outbound';
import { FetchPolicy } from './fetch-policy';
import type { FetchPolicyOptions } from './fetch-policy';
import { cacheKey } from './fetch-request';
import type {
  FailedFetch,
  FetchedDocument,
  FetchRequest,
  FetchResult,
  LoadResult,
} from './fetch-request';
import { loadHttp } from './load-http';
import type { HttpLoad } from './load-http';
import { loadLive } from './load-live';
import { CrawlYielded } from './request-scheduler';
import type { RequestScheduler } from './request-scheduler';
import { ResponseCache } from './response-cache';
import type { CachedResponse, CacheEntry } from './response-cache';
import type { TraceLog } from './trace-log';

export interface FetcherOptions extends FetchPolicyOptions {
  client: GuardedClient;
  version: string;
  log: TraceLog;
  scheduler: RequestScheduler;
  cache?: DocumentCache;
  /** Uses nothing that an earlier crawl cached. */
  force?: boolean;
  /** The time until the next crawl. Freshness that ends before then is not worth a write. */
  everyMs?: number;
  signal?: AbortSignal;
  finishOnAbort?: boolean;
  onProgress?: (documents: number) => void;
  onHeaders?: HttpLoad['onHeaders'];
}

const MAX_URL_LENGTH = 2048;
const SHORT_PAUSE_MS = 10 * SECOND_MS;
const NO_BYTES = new Uint8Array();
const OUT_OF_TIME: FetchFailure = {
  code: 'timeout',
  message: 'This could not be read in the time that was left (limits.inspectionTimeout)',
};

/** Gets the documents of one crawl: each once, from the cache where that is right, and within robots.txt and the rate limit. */
export class DocumentFetcher {
  readonly policy: FetchPolicy;
  readonly cache: ResponseCache;
  private readonly asked = new Map<string, Promise<FetchResult>>();
  private count = 0;
  private finished = 0;

  constructor(private readonly options: FetcherOptions) {
    this.policy = new FetchPolicy(options, (request) => this.get(request));
    this.cache = new ResponseCache(options.cache);
  }

  /** Rejects with `CrawlYielded` when the crawl must give up its worker. */
  get(request: FetchRequest): Promise<FetchResult> {
    const key = cacheKey(request);
    const fetched = this.asked.get(key) ?? this.fetch(request);
    this.asked.set(key, fetched);
    return fetched;
  }

  /** Ends the freshness of an error page, which would otherwise keep the source failing for its max-age. */
  async expire(url: string): Promise<void> {
    const cached = await this.cache.get(url);
    if (!cached?.response) return;
    await this.cache.put(url, { ...cached, response: { ...cached.response, freshUntil: 0 } });
  }

  private async fetch(request: FetchRequest): Promise<FetchResult> {
    const url = request.url.length <= MAX_URL_LENGTH ? parseHttpUrl(request.url) : undefined;
    if (!url)
      return this.skipped(request, { code: 'bad-url', message: 'Not a usable http(s) URL' });
    const counted = request.purpose !== 'robots';
    const refusal = this.policy.blocked(url) ?? (counted && this.policy.overLimit(this.count++));
    if (refusal) return this.skipped(request, refusal);

    const cached = await this.cache.get(cacheKey(request));
    const fetched =
      this.reuse(request, url, cached) ?? (await this.fetchUntilAborted(request, url, cached));
    if (fetched.ok) this.policy.count(fetched.body);
    else if (cached?.response) this.policy.count((fetched.lastBody = cached.body));
    if (counted) this.options.onProgress?.(++this.finished);
    return fetched;
  }

  private reuse(
    request: FetchRequest,
    url: URL,
    cached: CacheEntry | undefined,
  ): FetchResult | undefined {
    if (!cached) return undefined;
    const { log, force } = this.options;
    const { attempt, response, body } = cached;
    // This crawl asked for it before it yielded, so that answer or failure stands.
    if (attempt.crawl === log.startedAt.getTime() && !attempt.retry) {
      this.policy.breaker.record(url, attempt.failure);
      if (attempt.failure) return this.failed(attempt.step, attempt.failure);
      return response && this.found(attempt.step, response, body);
    }
    if (force || !response || this.policy.blocked(new URL(response.finalUrl))) return undefined;
    if (request.digest) {
      const same = request.digest === response.digest || matchesDigest(request.digest, body);
      return same ? this.found(this.step(request, 'digest'), response, body) : undefined;
    }
    // A new key must be seen together with the first document that it signs.
    const fresh = response.freshUntil > Date.now() && request.purpose !== 'key';
    return fresh ? this.found(this.step(request, 'fresh'), response, body) : undefined;
  }

  private async fetchUntilAborted(
    request: FetchRequest,
    url: URL,
    cached: CacheEntry | undefined,
  ): Promise<FetchResult> {
    try {
      return await this.fetchFromHost(request, url, cached);
    } catch (error) {
      if (!(error instanceof CrawlYielded) || !this.options.finishOnAbort) throw error;
      return this.skipped(request, OUT_OF_TIME);
    }
  }

  private async fetchFromHost(
    request: FetchRequest,
    url: URL,
    cached: CacheEntry | undefined,
  ): Promise<FetchResult> {
    const { log, scheduler, signal, everyMs = 0 } = this.options;
    const forbidden = await this.policy.forbidden(url, request);
    if (forbidden) return this.skipped(request, forbidden);
    await scheduler.waitToStart(url.hostname);

    const step = this.step(request, 'request');
    const loaded = await this.load(request, url, cached);
    if (signal?.aborted) throw new CrawlYielded();
    scheduler.recordProgress();
    step.status = loaded.status;
    step.redirects = loaded.redirects;
    step.durationMs = log.elapsedMs - step.startMs;
    const attempt = { crawl: log.startedAt.getTime(), step };
    if ('failure' in loaded)
      return this.fail(request, url, withTimeoutMessage(loaded.failure), attempt, cached);

    this.policy.breaker.record(url, undefined);
    const { response, body = cached?.body ?? NO_BYTES } = loaded;
    if (!loaded.body) step.via = 'revalidated';
    const changed = loaded.body !== undefined && !sameCopy(response, cached?.response);
    if (changed || response.freshUntil > Date.now() + everyMs) {
      await this.cache.put(cacheKey(request), { response, attempt, body });
    } else this.cache.defer(cacheKey(request), { response, attempt, body });
    return this.found(step, response, body);
  }

  private fail(
    request: FetchRequest,
    url: URL,
    failure: FetchFailure,
    attempt: CacheEntry['attempt'],
    cached: CacheEntry | undefined,
  ): FailedFetch {
    const { scheduler } = this.options;
    const pauseMs = failure.retryAfterMs ?? (failure.code === 'throttled' ? SECOND_MS : Infinity);
    const isFirstAttempt = cached?.attempt.crawl !== attempt.crawl;
    const retry =
      scheduler.mayYield && request.listed && isFirstAttempt && pauseMs <= SHORT_PAUSE_MS;
    const kept = { response: cached?.response, body: cached?.body ?? NO_BYTES };
    this.cache.defer(cacheKey(request), { ...kept, attempt: { ...attempt, failure, retry } });
    if (retry) throw scheduler.yieldFor(pauseMs);
    this.policy.breaker.record(url, failure);
    return this.failed(attempt.step, failure);
  }

  private load(
    request: FetchRequest,
    url: URL,
    cached: CacheEntry | undefined,
  ): Promise<LoadResult> {
    const { client, limits, scheduler, signal, force, version, onHeaders } = this.options;
    if (request.purpose === 'live') {
      return loadLive(request, {
        client,
        limits,
        version,
        signal,
        earlier: cached?.body,
        waitForSlot: () => scheduler.waitToContinue(url.hostname),
      });
    }
    const admitRedirect = async (target: URL): Promise<FetchFailure | undefined> => {
      const refusal = this.policy.blocked(target) ?? (await this.policy.forbidden(target, request));
      if (!refusal) await scheduler.waitToContinue(target.hostname);
      return refusal;
    };
    const response = force ? undefined : cached?.response;
    return loadHttp(request, { client, response, force, signal, admitRedirect, onHeaders });
  }

  private step({ url, purpose }: FetchRequest, via: TraceStep['via']): TraceStep {
    return { url, purpose, via, outcome: 'ok', startMs: this.options.log.elapsedMs, durationMs: 0 };
  }

  private found(step: TraceStep, response: CachedResponse, body: Uint8Array): FetchedDocument {
    return {
      ok: true,
      response,
      body,
      step: this.options.log.add({ ...step, bytes: body.length }),
    };
  }

  private failed(step: TraceStep, failure: FetchFailure): FailedFetch {
    return { ok: false, failure, step: this.options.log.add({ ...step, outcome: failure.code }) };
  }

  private skipped(request: FetchRequest, failure: FetchFailure): FailedFetch {
    return this.failed(this.step(request, 'skipped'), failure);
  }
}

function withTimeoutMessage(failure: FetchFailure): FetchFailure {
  if (failure.code !== 'timeout') return failure;
  return { ...failure, message: 'The server did not answer in time (limits.documentTimeout)' };
}

function sameCopy(a: CachedResponse, b: CachedResponse | undefined): boolean {
  return (['digest', 'finalUrl', 'etag', 'lastModified', 'link'] as const).every(
    (member) => a[member] === b?.[member],
  );
}
