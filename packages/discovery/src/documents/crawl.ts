import { parseJson, readDocument, serviceFromMcpServer } from '@waypost/cards';
import type { CardReading, CatalogReading, McpServerAnswers, Reading } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import type { JsonObject, Limits, Problem } from '@waypost/model';
import { Documents } from './documents';
import type { DocumentsOptions } from './documents';
import { isHostTrouble, problemOf } from '@waypost/outbound';
import { Pace } from './pace';
import type { PaceOptions } from './pace';
import { TraceLog } from './trace-log';
import { cacheKey, stateOf } from './want';
import type { Fetched, Found, Missed, Want } from './want';

export type CrawlOptions = Omit<DocumentsOptions, 'log' | 'pace'> &
  Partial<Pick<PaceOptions, 'startedAt' | 'limiter' | 'budgetMs' | 'finishOnAbort'>> & {
    /** Shared by crawls that make one trace. */
    log?: TraceLog;
  };

export interface Readable extends Found {
  want: Want;
  reading: CatalogReading | CardReading;
}

export interface Unread extends Missed {
  want: Want;
  /** Set when something came that is no discovery document. */
  found?: Found;
}

export type Read = Readable | Unread;

/** An address whose state, if it stays the same, shows that the source has not changed there. */
export interface Check {
  want: Want;
  state: string;
}

/** Every service that refers to a key set or to OAuth metadata goes through it. Real ones have a few kilobytes. */
const MAX_SUPPORTING_BYTES = 128 * 1024;

/** One reading of one source: its documents as readings, and a record of what it rests on. */
export class Crawl {
  readonly log: TraceLog;
  readonly pace: Pace;
  readonly documents: Documents;
  readonly limits: Limits;
  /** By cache key: each address that the result rests on, with a check unless a digest pins it. */
  readonly uses = new Map<string, Check | undefined>();
  private readonly reads = new Map<string, Promise<Read>>();
  private readonly reported = new Set<Reading>();
  private readonly parsed = new Map<string, ReturnType<typeof parseJson>>();

  constructor(options: CrawlOptions) {
    const { limits, startedAt = new Date() } = options;
    this.limits = limits;
    this.log = options.log ?? new TraceLog(startedAt);
    this.pace = new Pace({ ...options, startedAt, perSecond: limits.hostRequestsPerSecond });
    this.documents = new Documents({ ...options, log: this.log, pace: this.pace });
  }

  async read(want: Want): Promise<Read> {
    const key = cacheKey(want);
    const known = this.reads.get(key);
    if (!known) {
      const read = this.documents.get(want).then((fetched) => this.interpret(want, fetched));
      this.reads.set(key, read);
      return read;
    }
    const read = { ...(await known), want };
    if (!read.ok) return read;
    const miss = this.documents.gate.countCopy(read.body);
    return miss ? { ok: false, want, miss, step: read.step } : read;
  }

  /** Notes that the result rests on this address. */
  async use(want: Want, { pinned = false } = {}): Promise<void> {
    const key = cacheKey(want);
    const fetched = await this.documents.get(want);
    if (!fetched.ok && fetched.miss.code === 'crawl-limit') return;
    const { url, purpose, transport, listed } = want;
    const check = { want: { url, purpose, transport, listed }, state: stateOf(fetched) };
    this.uses.set(key, pinned ? this.uses.get(key) : check);
  }

  /** Reports a document's problems, or why there was none. */
  report(read: Read, severity: Problem['severity'] = 'error'): void {
    // A document that many entries share has the same problems each time.
    if (read.ok && this.reported.size === this.reported.add(read.reading).size) return;
    const problems = read.ok
      ? read.reading.problems
      : [problemOf(read.miss, read.want.url, severity)];
    this.log.report(problems, read.step);
  }

  /**
   * Keys and OAuth metadata. They seldom change, so they are read again with whatever refers to
   * them, and while their host is in trouble the last copy serves.
   */
  async supporting(want: Want): Promise<Uint8Array | undefined> {
    const fetched = await this.documents.get(want);
    const passing = !fetched.ok && isHostTrouble(fetched.miss);
    const body = fetched.ok ? fetched.body : passing ? fetched.lastBody : undefined;
    await this.use(want, { pinned: !passing });
    return body && body.length <= MAX_SUPPORTING_BYTES ? body : undefined;
  }

  readonly getJson = async (url: string): Promise<JsonObject | undefined> => {
    const body = await this.supporting({ url, purpose: 'auth', listed: true });
    const parsed = body && (this.parsed.get(url) ?? parseJson(body, this.limits));
    if (parsed) this.parsed.set(url, parsed);
    return parsed && 'json' in parsed && isJsonObject(parsed.json) ? parsed.json : undefined;
  };

  private async interpret(want: Want, fetched: Fetched): Promise<Read> {
    if (!fetched.ok) return { ...fetched, want };
    await this.pace.breathe();
    const { body, held, step } = fetched;
    const reading =
      want.purpose === 'live'
        ? readLive(body)
        : readDocument(body, { url: held.finalUrl, limits: this.limits });
    if (reading.kind !== null) {
      step.kind = reading.kind;
      return { ...fetched, want, reading };
    }
    if (want.purpose !== 'page') {
      step.outcome = reading.cause;
      if (held.freshUntil > Date.now()) await this.documents.expire(want.url);
    }
    const miss = { code: reading.cause, message: reading.problems[0]?.message ?? reading.cause };
    return { ok: false, want, miss, step, found: fetched };
  }
}

function readLive(body: Uint8Array): Reading {
  const answers = JSON.parse(new TextDecoder().decode(body)) as McpServerAnswers;
  const { service, problems } = serviceFromMcpServer(answers);
  const endpoints = [answers.endpoint];
  return { kind: 'mcp', services: [service], json: {}, ambiguous: false, endpoints, problems };
}
