import type { TraceStep } from '@waypost/model';
import { z } from 'zod';
import type { FetchFailure } from '@waypost/outbound';
import type { Held } from './shelf';

export const wantSchema = z.object({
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
  /** Whether a document named it, as against its being a way in. */
  listed: z.boolean().optional(),
});

/** An address to read, and why. */
export interface Want extends z.infer<typeof wantSchema> {
  /** What its catalog entry gives. A cached copy with this digest costs no request. */
  digest?: string;
}

export interface Found {
  ok: true;
  body: Uint8Array;
  held: Held;
  step: TraceStep;
}

export interface Missed {
  ok: false;
  miss: FetchFailure;
  step: TraceStep;
  /** What the address gave when it last worked. */
  lastBody?: Uint8Array;
}

export type Fetched = Found | Missed;

/** What came of asking the network. A 304 has no body. */
export type Loaded = Pick<TraceStep, 'status' | 'redirects'> &
  ({ held: Held; body?: Uint8Array } | { miss: FetchFailure });

/** One URL can be both a document and a live server. */
export function cacheKey({ url, purpose }: Pick<Want, 'url' | 'purpose'>): string {
  return purpose === 'live' ? `mcp+${url}` : url;
}

/** Equal in two crawls when the address gave the same. */
export function stateOf(fetched: Fetched): string {
  return fetched.ok ? `${fetched.held.digest} ${fetched.held.finalUrl}` : fetched.miss.code;
}
