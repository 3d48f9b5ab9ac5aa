import { get as getHttp } from 'node:http';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { get as getHttps } from 'node:https';
import type { RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { VERSION } from '@waypost/runtime';

const LONGEST_REASON = 300;

export class ApiStatusError extends Error {
  override readonly name = 'ApiStatusError';

  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(`It answered ${status}: ${reason.slice(0, LONGEST_REASON)}`);
  }
}

/**
 * One GET to the API of Kubernetes or Docker. The guarded client is not used, since only the
 * operator's file names this address, and it needs a socket file or an authority of its own. Each
 * request has its own connection, so that none inherits one that has died silently.
 */
export async function apiRequest(
  url: string,
  options: Omit<RequestOptions, 'headers'> & { headers?: OutgoingHttpHeaders },
): Promise<IncomingMessage> {
  const get = url.startsWith('https:') ? getHttps : getHttp;
  const headers = {
    accept: 'application/json',
    'user-agent': `Waypost/${VERSION}`,
    ...options.headers,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(url, { ...options, headers, agent: false }, resolve).on('error', reject);
  });
  if (response.statusCode === 200) return response;
  throw new ApiStatusError(response.statusCode ?? 0, reasonIn(await text(response)));
}

/** Runs `work` with a signal that also ends after `ms`. Gives undefined if it did. */
export async function within<T>(
  ms: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  outer.throwIfAborted();
  // `AbortSignal.any` would leave an entry on the long-lived signal for each request.
  const request = new AbortController();
  const end = (): void => request.abort();
  const timer = setTimeout(end, ms);
  outer.addEventListener('abort', end);
  try {
    return await work(request.signal);
  } catch (error) {
    if (request.signal.aborted && !outer.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', end);
    end();
  }
}

/** Both APIs explain a refusal in `message`. A proxy before them may not. */
function reasonIn(body: string): string {
  try {
    return (JSON.parse(body) as { message?: string }).message?.toString() ?? body;
  } catch {
    return body.trim();
  }
}
