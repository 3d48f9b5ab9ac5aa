import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { HostLimiter } from '@waypost/model';

/** Unwinds a crawl that gives up its worker. What it has read so far is in the cache. */
export class CrawlYielded extends Error {
  override readonly name = 'CrawlYielded';

  constructor(readonly resumeInMs = 0) {
    super('The crawl yielded');
  }
}

export interface SchedulerOptions {
  startedAt: Date;
  perSecond: number;
  limiter?: HostLimiter;
  /** How long to go on making requests before yielding. Without it, only an abort yields. */
  budgetMs?: number;
  signal?: AbortSignal;
  /** An abort only ends the requests, and the crawl finishes with what it has read. */
  finishOnAbort?: boolean;
}

/** A slot further off than this is better waited for in the queue than in a worker. */
const NEAR_SLOT_MS = 2 * SECOND_MS;
const FURTHEST_SLOT_MS = 10 * MINUTE_MS;
const MAX_BLOCKING_MS = 4;
const MAX_BUDGET_FACTOR = 4;
const CONCURRENCY = 8;

/** Decides when a crawl may make its next request, and when it must yield its worker. */
export class RequestScheduler {
  private readonly createdAt = performance.now();
  private blockingSince = this.createdAt;
  private pause?: Promise<void>;
  private deadline?: number;
  private madeProgress = false;
  private stop?: CrawlYielded;

  constructor(private readonly options: SchedulerOptions) {}

  get mayYield(): boolean {
    return this.options.budgetMs !== undefined;
  }

  /** Notes that something was learned which a resumed crawl will not ask for again. */
  recordProgress(): void {
    this.madeProgress = true;
  }

  /** Starts no more requests. Those under way finish first. */
  yieldFor(resumeInMs: number): CrawlYielded {
    this.stop = new CrawlYielded(Math.max(resumeInMs, this.stop?.resumeInMs ?? 0));
    return this.stop;
  }

  /** Waits for the host's next slot before a new request, or throws `CrawlYielded`. */
  async waitToStart(hostname: string): Promise<void> {
    const { budgetMs, startedAt } = this.options;
    if (budgetMs === undefined) return this.waitToContinue(hostname);
    // The budget starts here and grows with the time spent on the cache, or a long crawl would
    // spend most of its time resuming.
    const now = performance.now();
    this.deadline ??=
      now + Math.min(Math.max(budgetMs, now - this.createdAt), MAX_BUDGET_FACTOR * budgetMs);
    if (this.madeProgress && now > this.deadline) this.yieldFor(0);
    if (this.stop) throw this.stop;
    // The longer a crawl has made no progress, the longer it waits, so a busy host cannot starve it.
    const ageMs = this.madeProgress ? 0 : Date.now() - startedAt.getTime();
    await this.awaitSlot(hostname, Math.max(NEAR_SLOT_MS, ageMs));
  }

  /** Waits for a slot during something that cannot be resumed: a redirect or a session. */
  waitToContinue(hostname: string): Promise<void> {
    return this.awaitSlot(hostname, FURTHEST_SLOT_MS);
  }

  /** Lets the event loop run every few milliseconds: embedded, this thread also serves HTTP. */
  async letEventLoopRun(): Promise<void> {
    if (this.options.signal?.aborted && !this.options.finishOnAbort) throw new CrawlYielded();
    if (performance.now() - this.blockingSince < MAX_BLOCKING_MS) return;
    await (this.pause ??= setImmediate().then(() => {
      this.pause = undefined;
      this.blockingSince = performance.now();
    }));
  }

  /**
   * Maps a few items at a time. After an error none is started. Unlike p-map, it then waits for
   * those under way, so that a crawl which yields has all their documents in its cache.
   */
  async map<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
    const results: R[] = [];
    const errors: unknown[] = [];
    let next = 0;
    const worker = async (): Promise<void> => {
      while (next < items.length && errors.length === 0) {
        const index = next++;
        await this.letEventLoopRun();
        results[index] = await work(items[index] as T);
      }
    };
    const workers = Array.from({ length: Math.min(CONCURRENCY, items.length) }, worker);
    await Promise.all(
      workers.map((running) => running.catch((error: unknown) => errors.push(error))),
    );
    if (errors.length === 0) return results;
    throw errors.find((error) => !(error instanceof CrawlYielded)) ?? this.stop ?? errors[0];
  }

  private async awaitSlot(hostname: string, maxWaitMs: number): Promise<void> {
    const { limiter, perSecond, signal } = this.options;
    if (signal?.aborted) throw new CrawlYielded();
    if (!limiter) return;
    const cappedWaitMs = Math.min(maxWaitMs, FURTHEST_SLOT_MS);
    const { granted, waitMs } = await limiter.reserve(hostname, perSecond, cappedWaitMs);
    if (!granted) throw this.yieldFor(waitMs);
    if (waitMs < 1) return;
    await sleep(waitMs, undefined, { signal }).catch(() => Promise.reject(new CrawlYielded()));
  }
}
