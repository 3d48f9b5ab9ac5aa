import { digestOf, parseJson } from '@waypost/cards';
import { HOUR_MS } from '@waypost/model';
import type { Answer, GuardedClient, FetchFailure, ResponseHeaders } from '@waypost/outbound';
import { freshForMs } from './freshness';
import { missOfStatus } from '@waypost/outbound';
import type { Held } from './shelf';
import type { Loaded, Want } from './want';

export interface HttpLoad {
  client: GuardedClient;
  /** The copy to revalidate. */
  held?: Held;
  /** Asks the caches on the way to stand aside too. */
  force?: boolean;
  /** Waits for a redirect's turn, or says why it may not be followed. */
  admitRedirect: (url: URL) => Promise<FetchFailure | undefined>;
  signal?: AbortSignal;
  onHeaders?: (url: string, headers: ResponseHeaders) => void;
}

const ACCEPT_JSON =
  'application/json, application/ai-catalog+json, application/mcp-server-card+json, */*;q=0.5';
const ACCEPT: Partial<Record<Want['purpose'], string>> = {
  robots: 'text/plain, */*;q=0.5',
  page: 'text/html, text/plain, application/linkset+json, */*;q=0.5',
};
/** RFC 9309 asks a crawler to read at least 500 KiB. */
const ROBOTS_BYTES = 512 * 1024;
const ROBOTS_FRESH_MS = HOUR_MS;
const MAX_HEADER = 8192;

class Turned extends Error {
  constructor(
    readonly miss: FetchFailure,
    readonly url: URL,
  ) {
    super(miss.message);
  }
}

/** One GET, conditional when a copy is held. */
export async function loadHttp(want: Want, load: HttpLoad): Promise<Loaded> {
  let answer: Answer;
  try {
    answer = await load.client.get(want.url, {
      headers: requestHeaders(want, load),
      signal: load.signal,
      async beforeRedirect(url) {
        const miss = await load.admitRedirect(url);
        if (miss) throw new Turned(miss, url);
      },
    });
  } catch (error) {
    if (error instanceof Turned) return { miss: error.miss, redirects: [error.url.href] };
    throw error;
  }
  const redirects = answer.redirects.length > 0 ? answer.redirects : undefined;
  if (!answer.ok) return { miss: { code: answer.code, message: answer.message }, redirects };

  const { status, headers, url: finalUrl } = answer;
  const forRobots = want.purpose === 'robots';
  const unstatedMs = forRobots ? ROBOTS_FRESH_MS : 0;
  if (status === 304 && load.held) {
    // Validators mean nothing at another address than the one that gave them.
    if (finalUrl !== load.held.finalUrl) return loadHttp(want, { ...load, held: undefined });
    const freshUntil = Date.now() + freshForMs(headers, unstatedMs);
    return { status, redirects, held: { ...load.held, freshUntil, date: headers.date } };
  }

  const good = status >= 200 && status < 300;
  // To a crawler, a robots.txt that is absent or closed is one without rules.
  const noRules = forRobots && !good && status < 500 && status !== 429;
  if (!good && !noRules) return { status, redirects, miss: refusalOf(answer) };
  load.onHeaders?.(want.url, headers);
  const body = forRobots ? answer.body.subarray(0, noRules ? 0 : ROBOTS_BYTES) : answer.body;
  return {
    status,
    redirects,
    body,
    held: hold(body, finalUrl, noRules ? {} : headers, unstatedMs),
  };
}

function requestHeaders({ purpose }: Want, { held, force }: HttpLoad): Record<string, string> {
  return {
    accept: ACCEPT[purpose] ?? ACCEPT_JSON,
    // Without it, agents that serve several versions give their older card.
    'a2a-version': '1.0',
    ...(force && { 'cache-control': 'no-cache' }),
    ...(held?.etag && { 'if-none-match': held.etag }),
    ...(held?.lastModified && { 'if-modified-since': held.lastModified }),
  };
}

export function hold(
  body: Uint8Array,
  finalUrl: string,
  headers: ResponseHeaders = {},
  unstatedMs = 0,
): Held {
  const { etag, date, link, 'last-modified': modified } = headers;
  // A date counts in seconds, so it cannot tell apart two versions from the second of the answer.
  const settled = modified !== undefined && modified !== date;
  return {
    digest: digestOf(body),
    finalUrl,
    freshUntil: Date.now() + freshForMs(headers, unstatedMs),
    etag,
    lastModified: settled ? modified : undefined,
    link: link?.slice(0, MAX_HEADER),
    date,
  };
}

/** A bot challenge comes with any of several statuses, and shows in the body. */
function refusalOf({ status, headers, body }: Answer & { ok: true }): FetchFailure {
  const miss = missOfStatus(status, headers);
  if (![403, 429, 503].includes(status)) return miss;
  const parsed = parseJson(body);
  if (!('cause' in parsed) || parsed.cause !== 'bot-challenge') return miss;
  return { ...miss, code: parsed.cause, message: parsed.problems[0]?.message ?? miss.message };
}
