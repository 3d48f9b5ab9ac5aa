import type { DocumentCache, TraceStep } from '@waypost/model';
import { z } from 'zod';
import type { FetchFailure } from '@waypost/outbound';

/** The `meta` of a cached document. This is a stored format: members may be added, not changed. */
const metaSchema = z.object({
  /** Absent when the address has never given a document. */
  held: z
    .object({
      digest: z.string(),
      /** Where its redirects ended. */
      finalUrl: z.string(),
      freshUntil: z.number(),
      etag: z.string().optional(),
      lastModified: z.string().optional(),
      link: z.string().optional(),
      /** The server's clock when it answered. */
      date: z.string().optional(),
    })
    .optional(),
  /** The latest attempt, which the crawl that made it does not repeat when it resumes. */
  attempt: z.object({
    /** That crawl's start time. */
    crawl: z.number(),
    step: z.custom<TraceStep>(),
    miss: z.custom<FetchFailure>().optional(),
    /** The server asked for a pause, after which the crawl tries once more. */
    again: z.boolean().optional(),
  }),
});

export type Meta = z.infer<typeof metaSchema>;
export type Held = NonNullable<Meta['held']>;

export interface Shelved extends Meta {
  body: Uint8Array;
}

/** A source's cache, with the writes that only a resumed crawl would need put off until it yields. */
export class Shelf {
  private readonly deferred = new Map<string, Shelved>();

  constructor(private readonly cache: DocumentCache | undefined) {}

  async get(url: string): Promise<Shelved | undefined> {
    const cached = await this.cache?.get(url);
    const meta = cached && metaSchema.safeParse(cached.meta).data;
    return meta && { ...meta, body: cached.body };
  }

  async put(url: string, { body, ...meta }: Shelved): Promise<void> {
    this.deferred.delete(url);
    await this.cache?.put({ url, body, meta });
  }

  defer(url: string, shelved: Shelved): void {
    this.deferred.set(url, shelved);
  }

  async flush(): Promise<void> {
    for (const [url, shelved] of this.deferred) await this.put(url, shelved);
  }
}
