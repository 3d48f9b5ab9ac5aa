import { matchesDigest } from '@waypost/cards';
import { parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { DocumentCache, TraceStep } from '@waypost/model';
import type { GuardedClient, FetchFailure } from '@waypost/outbound';
import { Gate } from './gate';
import type { GateOptions } from './gate';
import { loadHttp } from './load-http';
import type { HttpLoad } from './load-http';
import { loadLive } from './load-live';
import { Yielded } from './pace';
import type { Pace } from './pace';
import { Shelf } from './shelf';
import type { Held, Shelved } from './shelf';
import type { TraceLog } from './trace-log';
import { cacheKey } from './want';
import type { Fetched, Found, Loaded, Missed, Want } from './want';

export interface DocumentsOptions extends GateOptions {
  client: GuardedClient;
  version: string;
  log: TraceLog;
  pace: Pace;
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

const MAX_URL = 2048;
const SHORT_PAUSE_MS = 10 * SECOND_MS;
const NO_BYTES = new Uint8Array();
const OUT_OF_TIME: FetchFailure = {
  code: 'timeout',
  message: 'This could not be read in the time that was left (limits.inspectionTimeout)',
};

/** Gets the documents of one crawl: each once, from the cache where that is right, and politely. */
export class Documents {
  readonly gate: Gate;
  readonly shelf: Shelf;
  private readonly asked = new Map<string, Promise<Fetched>>();
  private count = 0;
  private finished = 0;

  constructor(private readonly options: DocumentsOptions) {
    this.gate = new Gate(options, (want) => this.get(want));
    this.shelf = new Shelf(options.cache);
  }

  /** Rejects with `Yielded` when the crawl must make way. */
  get(want: Want): Promise<Fetched> {
    const key = cacheKey(want);
    const fetched = this.asked.get(key) ?? this.fetch(want);
    this.asked.set(key, fetched);
    return fetched;
  }

  /** A page in place of a document must not be taken as fresh, or the source would stay failing. */
  async expire(url: string): Promise<void> {
    const shelved = await this.shelf.get(url);
    if (!shelved?.held) return;
    await this.shelf.put(url, { ...shelved, held: { ...shelved.held, freshUntil: 0 } });
  }

  private async fetch(want: Want): Promise<Fetched> {
    const url = want.url.length <= MAX_URL ? parseHttpUrl(want.url) : undefined;
    if (!url) return this.unasked(want, { code: 'bad-url', message: 'Not a usable http(s) URL' });
    const counted = want.purpose !== 'robots';
    const barred = this.gate.blocked(url) ?? (counted && this.gate.overLimit(this.count++));
    if (barred) return this.unasked(want, barred);

    const shelved = await this.shelf.get(cacheKey(want));
    const fetched =
      this.reuse(want, url, shelved) ?? (await this.requestInTime(want, url, shelved));
    if (fetched.ok) this.gate.count(fetched.body);
    else if (shelved?.held) this.gate.count((fetched.lastBody = shelved.body));
    if (counted) this.options.onProgress?.(++this.finished);
    return fetched;
  }

  private reuse(want: Want, url: URL, shelved: Shelved | undefined): Fetched | undefined {
    if (!shelved) return undefined;
    const { log, force } = this.options;
    const { attempt, held, body } = shelved;
    if (attempt.crawl === log.startedAt.getTime() && !attempt.again) {
      this.gate.hosts.note(url, attempt.miss);
      if (attempt.miss) return this.missed(attempt.step, attempt.miss);
      return held && this.found(attempt.step, held, body);
    }
    if (force || !held || this.gate.blocked(new URL(held.finalUrl))) return undefined;
    if (want.digest) {
      const same = want.digest === held.digest || matchesDigest(want.digest, body);
      return same ? this.found(this.step(want, 'digest'), held, body) : undefined;
    }
    // A new key must be seen together with the first document that it signs.
    const fresh = held.freshUntil > Date.now() && want.purpose !== 'key';
    return fresh ? this.found(this.step(want, 'fresh'), held, body) : undefined;
  }

  private async requestInTime(
    want: Want,
    url: URL,
    shelved: Shelved | undefined,
  ): Promise<Fetched> {
    try {
      return await this.request(want, url, shelved);
    } catch (error) {
      if (!(error instanceof Yielded) || !this.options.finishOnAbort) throw error;
      return this.unasked(want, OUT_OF_TIME);
    }
  }

  private async request(want: Want, url: URL, shelved: Shelved | undefined): Promise<Fetched> {
    const { log, pace, force, signal, everyMs = 0 } = this.options;
    const forbidden = await this.gate.forbidden(url, want);
    if (forbidden) return this.unasked(want, forbidden);
    await pace.begin(url.hostname);

    const begun = this.step(want, 'request');
    const loaded = await this.load(want, url, force ? undefined : shelved?.held);
    if (signal?.aborted) throw new Yielded();
    pace.advance();
    const { status, redirects } = loaded;
    const step = { ...begun, status, redirects, durationMs: log.elapsedMs - begun.startMs };
    const attempt = { crawl: log.startedAt.getTime(), step };
    if ('miss' in loaded) return this.fail(want, url, withLimit(loaded.miss), attempt, shelved);

    this.gate.hosts.note(url, undefined);
    const { held, body = shelved?.body ?? NO_BYTES } = loaded;
    if (!loaded.body) step.via = 'revalidated';
    const news = loaded.body !== undefined && !sameCopy(held, shelved?.held);
    if (news || held.freshUntil > Date.now() + everyMs) {
      await this.shelf.put(cacheKey(want), { held, attempt, body });
    } else this.shelf.defer(cacheKey(want), { held, attempt, body });
    return this.found(step, held, body);
  }

  private fail(
    want: Want,
    url: URL,
    miss: FetchFailure,
    attempt: Shelved['attempt'],
    shelved: Shelved | undefined,
  ): Missed {
    const { pace } = this.options;
    const pauseMs = miss.retryAfterMs ?? (miss.code === 'throttled' ? SECOND_MS : Infinity);
    const first = shelved?.attempt.crawl !== attempt.crawl;
    const again = pace.mayYield && want.listed && first && pauseMs <= SHORT_PAUSE_MS;
    const kept = { held: shelved?.held, body: shelved?.body ?? NO_BYTES };
    this.shelf.defer(cacheKey(want), { ...kept, attempt: { ...attempt, miss, again } });
    if (again) throw pace.yieldFor(pauseMs);
    this.gate.hosts.note(url, miss);
    return this.missed(attempt.step, miss);
  }

  private load(want: Want, url: URL, held: Held | undefined): Promise<Loaded> {
    const { client, limits, pace, signal, force, version, onHeaders } = this.options;
    if (want.purpose === 'live') {
      return loadLive(want, {
        client,
        limits,
        version,
        signal,
        pace: () => pace.proceed(url.hostname),
      });
    }
    const admitRedirect = async (target: URL): Promise<FetchFailure | undefined> => {
      const refusal = this.gate.blocked(target) ?? (await this.gate.forbidden(target, want));
      if (!refusal) await pace.proceed(target.hostname);
      return refusal;
    };
    return loadHttp(want, { client, held, force, signal, admitRedirect, onHeaders });
  }

  private step({ url, purpose }: Want, via: TraceStep['via']): TraceStep {
    return { url, purpose, via, outcome: 'ok', startMs: this.options.log.elapsedMs, durationMs: 0 };
  }

  private found(step: TraceStep, held: Held, body: Uint8Array): Found {
    return { ok: true, held, body, step: this.options.log.add({ ...step, bytes: body.length }) };
  }

  private missed(step: TraceStep, miss: FetchFailure): Missed {
    return { ok: false, miss, step: this.options.log.add({ ...step, outcome: miss.code }) };
  }

  private unasked(want: Want, miss: FetchFailure): Missed {
    return this.missed(this.step(want, 'skipped'), miss);
  }
}

function withLimit(miss: FetchFailure): FetchFailure {
  if (miss.code !== 'timeout') return miss;
  return { ...miss, message: 'The server did not answer in time (limits.documentTimeout)' };
}

function sameCopy(a: Held, b: Held | undefined): boolean {
  return (['digest', 'finalUrl', 'etag', 'lastModified', 'link'] as const).every(
    (member) => a[member] === b?.[member],
  );
}
