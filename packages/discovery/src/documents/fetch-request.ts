import type { TraceStep } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import { z } from 'zod';
import type { CachedResponse } from './response-cache';

/** It is stored in the crawl memory: add members, but rename none. */
export const fetchRequestSchema = z.object({
  url: z.string(),
  /** `live` asks an MCP server for its lists. The rest are plain documents. */
  purpose: z.enum([
    'robots',
    'source',
    'page',
    'catalog',
    'card',
    'registry',
    'live',
    'auth',
    'key',
  ]),
  /** What a card says of a live server's transport. */
  transport: z.string().optional(),
  /** Whether a document named it, rather than a search for the source's roots. */
  listed: z.boolean().optional(),
});

/** An address to read, and why. */
export interface FetchRequest extends z.infer<typeof fetchRequestSchema> {
  /** What its catalog entry gives. A cached copy with this digest costs no request. */
  digest?: string;
}

export interface FetchedDocument {
  ok: true;
  body: Uint8Array;
  response: CachedResponse;
  step: TraceStep;
}

export interface FailedFetch {
  ok: false;
  failure: FetchFailure;
  step: TraceStep;
  /** What the address gave when it last worked. */
  lastBody?: Uint8Array;
}

export type FetchResult = FetchedDocument | FailedFetch;

/** The result of a request that was sent. A 304 has no body. */
export type LoadResult = Pick<TraceStep, 'status' | 'redirects'> &
  ({ response: CachedResponse; body?: Uint8Array } | { failure: FetchFailure });

/** One URL can be both a document and a live server. */
export function cacheKey({ url, purpose }: Pick<FetchRequest, 'url' | 'purpose'>): string {
  return purpose === 'live' ? `mcp+${url}` : url;
}

/** Equal in two crawls when the address gave the same. */
export function stateOf(fetched: FetchResult): string {
  return fetched.ok
    ? `${fetched.response.digest} ${fetched.response.finalUrl}`
    : fetched.failure.code;
}
