import { digestOf, parseJson } from '@waypost/cards';
import { HOUR_MS } from '@waypost/model';
import { failureOfStatus } from '@waypost/outbound';
import type { Answer, FetchFailure, GuardedClient, ResponseHeaders } from '@waypost/outbound';
import type { FetchRequest, LoadResult } from './fetch-request';
import { freshForMs } from './freshness';
import type { CachedResponse } from './response-cache';

export interface HttpLoad {
  client: GuardedClient;
  /** The copy to revalidate. */
  response?: CachedResponse;
  /** Sends `Cache-Control: no-cache`, so that intermediate caches revalidate too. */
  force?: boolean;
  /** Waits for the rate limit of a redirect's host, or says why the redirect may not be followed. */
  admitRedirect: (url: URL) => Promise<FetchFailure | undefined>;
  signal?: AbortSignal;
  onHeaders?: (url: string, headers: ResponseHeaders) => void;
}

const ACCEPT_JSON =
  'application/json, application/ai-catalog+json, application/mcp-server-card+json, */*;q=0.5';
const ACCEPT: Partial<Record<FetchRequest['purpose'], string>> = {
  robots: 'text/plain, */*;q=0.5',
  page: 'text/html, text/plain, application/linkset+json, */*;q=0.5',
};
/** RFC 9309 asks a crawler to read at least 500 KiB. */
const ROBOTS_BYTES = 512 * 1024;
const ROBOTS_FRESH_MS = HOUR_MS;
const MAX_HEADER = 8192;

class RedirectRefused extends Error {
  constructor(
    readonly failure: FetchFailure,
    readonly url: URL,
  ) {
    super(failure.message);
  }
}

/** One GET, conditional when a copy is cached. */
export async function loadHttp(request: FetchRequest, load: HttpLoad): Promise<LoadResult> {
  let answer: Answer;
  try {
    answer = await load.client.get(request.url, {
      headers: requestHeaders(request, load),
      signal: load.signal,
      async beforeRedirect(url) {
        const failure = await load.admitRedirect(url);
        if (failure) throw new RedirectRefused(failure, url);
      },
    });
  } catch (error) {
    if (error instanceof RedirectRefused)
      return { failure: error.failure, redirects: [error.url.href] };
    throw error;
  }
  const redirects = answer.redirects.length > 0 ? answer.redirects : undefined;
  if (!answer.ok) return { failure: { code: answer.code, message: answer.message }, redirects };

  const { status, headers, url: finalUrl } = answer;
  const forRobots = request.purpose === 'robots';
  const unstatedMs = forRobots ? ROBOTS_FRESH_MS : 0;
  if (status === 304 && load.response) {
    // Validators mean nothing at another address than the one that gave them.
    if (finalUrl !== load.response.finalUrl)
      return loadHttp(request, { ...load, response: undefined });
    const freshUntil = Date.now() + freshForMs(headers, unstatedMs);
    return { status, redirects, response: { ...load.response, freshUntil, date: headers.date } };
  }

  const good = status >= 200 && status < 300;
  // To a crawler, a robots.txt that is absent or forbidden has no rules (RFC 9309).
  const noRules = forRobots && !good && status < 500 && status !== 429;
  if (!good && !noRules) return { status, redirects, failure: refusalOf(answer) };
  load.onHeaders?.(request.url, headers);
  const body = forRobots ? answer.body.subarray(0, noRules ? 0 : ROBOTS_BYTES) : answer.body;
  return {
    status,
    redirects,
    body,
    response: cachedResponseOf(body, finalUrl, noRules ? {} : headers, unstatedMs),
  };
}

function requestHeaders(
  { purpose }: FetchRequest,
  { response, force }: HttpLoad,
): Record<string, string> {
  return {
    accept: ACCEPT[purpose] ?? ACCEPT_JSON,
    // Without it, agents that serve several versions give their older card.
    'a2a-version': '1.0',
    ...(force && { 'cache-control': 'no-cache' }),
    ...(response?.etag && { 'if-none-match': response.etag }),
    ...(response?.lastModified && { 'if-modified-since': response.lastModified }),
  };
}

export function cachedResponseOf(
  body: Uint8Array,
  finalUrl: string,
  headers: ResponseHeaders = {},
  unstatedMs = 0,
): CachedResponse {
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
  const failure = failureOfStatus(status, headers);
  if (![403, 429, 503].includes(status)) return failure;
  const parsed = parseJson(body);
  if (!('cause' in parsed) || parsed.cause !== 'bot-challenge') return failure;
  return {
    ...failure,
    code: parsed.cause,
    message: parsed.problems[0]?.message ?? failure.message,
  };
}
