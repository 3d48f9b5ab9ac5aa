import type { JsonObject } from './json';

export interface CachedDocument {
  /** The address that was asked for. */
  url: string;
  /** The bytes as published, decompressed. */
  body: Uint8Array;
  /** What the reader needs to check and revalidate them: final URL, validators, freshness. */
  meta: JsonObject;
}

/** The documents of one source. A crawl that was cut short resumes from them. */
export interface DocumentCache {
  get(url: string): Promise<CachedDocument | undefined>;
  put(document: CachedDocument): Promise<void>;
}
