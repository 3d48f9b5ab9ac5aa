import type { CachedDocument, DocumentCache, TraceStep } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import { z } from 'zod';

const cachedResponseSchema = z.object({
  digest: z.string(),
  /** Where its redirects ended. */
  finalUrl: z.string(),
  freshUntil: z.number(),
  etag: z.string().optional(),
  lastModified: z.string().optional(),
  link: z.string().optional(),
  /** The server's clock when it answered. */
  date: z.string().optional(),
});

/** What is kept of a response besides its body. */
export type CachedResponse = z.infer<typeof cachedResponseSchema>;

export interface CacheEntry {
  /** Absent when the address has never given a document. */
  response?: CachedResponse;
  body: Uint8Array;
  /** The latest attempt, which the crawl that made it does not repeat when it resumes. */
  attempt: {
    /** That crawl's start time. */
    crawl: number;
    step: TraceStep;
    failure?: FetchFailure;
    /** The server asked for a pause, after which the crawl tries once more. */
    retry?: boolean;
  };
}

/** A `CacheEntry` as the `meta` of a cached document. It is stored: add members, but rename none. */
const storedMetaSchema = z.object({
  held: cachedResponseSchema.optional(),
  attempt: z.object({
    crawl: z.number(),
    step: z.custom<TraceStep>(),
    miss: z.custom<FetchFailure>().optional(),
    again: z.boolean().optional(),
  }),
});

/** A source's cache. Writes that only a resumed crawl would need can be deferred until it yields. */
export class ResponseCache {
  private readonly deferred = new Map<string, CacheEntry>();

  constructor(private readonly cache: DocumentCache | undefined) {}

  async get(url: string): Promise<CacheEntry | undefined> {
    const cached = await this.cache?.get(url);
    const meta = cached && storedMetaSchema.safeParse(cached.meta).data;
    if (!meta) return undefined;
    const { miss: failure, again: retry, ...attempt } = meta.attempt;
    return { response: meta.held, body: cached.body, attempt: { ...attempt, failure, retry } };
  }

  async put(url: string, { response, body, attempt }: CacheEntry): Promise<void> {
    const { crawl, step, failure, retry } = attempt;
    const meta: z.infer<typeof storedMetaSchema> = {
      held: response,
      attempt: { crawl, step, miss: failure, again: retry },
    };
    this.deferred.delete(url);
    await this.cache?.put({ url, body, meta });
  }

  defer(url: string, cached: CacheEntry): void {
    this.deferred.set(url, cached);
  }

  async flush(): Promise<void> {
    for (const [url, cached] of this.deferred) await this.put(url, cached);
  }
}

/** For an inspection or a detection, which stores nothing. */
export class MemoryCache implements DocumentCache {
  readonly documents = new Map<string, CachedDocument>();

  async get(url: string): Promise<CachedDocument | undefined> {
    return this.documents.get(url);
  }

  async put(document: CachedDocument): Promise<void> {
    this.documents.set(document.url, document);
  }
}
