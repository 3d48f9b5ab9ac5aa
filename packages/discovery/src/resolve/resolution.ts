import type {
  DocumentCache,
  Evidence,
  HostLimiter,
  JsonObject,
  NamedBy,
  Problem,
  SourceDeclaration,
  Trace,
} from '@waypost/model';
import type { OutboundClients } from '@waypost/outbound';
import type { CrawlOptions } from '../documents/crawl';

export type ResolvableSource = Pick<SourceDeclaration, 'url' | 'headers' | 'live'> & {
  namedBy: NamedBy;
};

export interface ResolveOptions {
  outbound: OutboundClients;
  cache: DocumentCache;
  limiter?: HostLimiter;
  /** As the last committed crawl returned it. */
  memory?: JsonObject;
  /** When the crawl first began. The same time resumes a crawl that yielded. Default: now. */
  startedAt?: Date;
  /** Reads everything again, past every cache. The outcome is never `unchanged`. */
  force?: boolean;
  /** How long to make requests before yielding. Without it, the crawl runs to its end. */
  budgetMs?: number;
  /** How often the source is crawled. */
  everyMs?: number;
  /** An abort makes the crawl yield. */
  signal?: AbortSignal;
  /** With this, an abort only ends the requests, and the crawl reports what it has read. */
  finishOnAbort?: boolean;
  /** Told how many documents have been read so far. */
  onProgress?: (documents: number) => void;
  /** Nothing is fetched from such a host, and entries that lead there are left out. */
  isBlocked?: (hostname: string) => boolean;
  /** Default: `obey`. */
  robots?: CrawlOptions['robots'];
  /** Told the headers of each document that arrives. */
  onHeaders?: CrawlOptions['onHeaders'];
}

interface Finished {
  problems: Problem[];
  trace: Trace;
  /** The pause that the source's own server asked for. */
  retryAfterMs?: number;
}

export type Resolution =
  | (Finished & {
      outcome: 'read';
      evidence: Evidence;
      /** Commit it together with the services. */
      memory: JsonObject;
      /** The cached documents that the next crawl may use. The rest can go. */
      inUse: string[];
    })
  /** All is as it was when `memory` was committed, its problems too. */
  | (Finished & { outcome: 'unchanged'; memory: JsonObject })
  | (Finished & { outcome: 'failed' })
  | { outcome: 'yielded'; resumeInMs: number };
