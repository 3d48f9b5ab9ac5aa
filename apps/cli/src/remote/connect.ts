import { setTimeout as sleep } from 'node:timers/promises';
import { allItems, ApiError, createClient } from '@waypost/client';
import type { CallOptions, Client, ClientOptions } from '@waypost/client';
import { MAX_PAGE_SIZE, MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Page } from '@waypost/model';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { safe } from '../terminal';
import { findServer } from './find-server';

/** Long enough for a plan that reads many live services. */
const REQUEST_TIMEOUT_MS = 5 * MINUTE_MS;
/** How long one request may wait out a rate limit. */
const MAX_RATE_LIMIT_WAIT_MS = 15 * SECOND_MS;

export type Server = Client & ClientOptions;
type Method = (input?: unknown, options?: CallOptions) => Promise<unknown>;

/** The API of the server that the commands talk to. Its failures come with advice. */
export async function connect(): Promise<Server> {
  return connectTo(await findServer(process.env));
}

export function connectTo(options: ClientOptions): Server {
  const methods = Object.entries(createClient(options)).map(([name, method]) => [
    name,
    (input?: unknown) =>
      withRateLimitRetry(method as Method, input).catch((error) => {
        throw toCommandError(error, options);
      }),
  ]);
  return { ...(Object.fromEntries(methods) as Client), ...options };
}

/** Waits out a 429: a long file of needs can reach the rate limit of anonymous callers. */
async function withRateLimitRetry(
  method: Method,
  input: unknown,
  leftMs = MAX_RATE_LIMIT_WAIT_MS,
): Promise<unknown> {
  try {
    return await method(input, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  } catch (error) {
    const waitMs = error instanceof ApiError && error.status === 429 && error.retryAfterMs;
    if (!waitMs || waitMs > leftMs) throw error;
    await sleep(waitMs);
    return withRateLimitRetry(method, input, leftMs - waitMs);
  }
}

export function toCommandError(error: unknown, options: ClientOptions): unknown {
  if (error instanceof DOMException && error.name === 'TimeoutError') {
    return new CommandError(`Waypost at ${options.baseUrl} did not answer in time`);
  }
  if (!(error instanceof ApiError)) return error;
  const Kind =
    error.status === 400 && error.code !== 'unexpected-answer' ? UsageError : CommandError;
  // The path of a request's own member, as in "/url: …", means nothing on the command line.
  const message = error.message.replace(/^\/\w+(?:\/\d+)?: /, '');
  return new Kind(safe(message), { cause: error, hint: adviceOn(error, options) });
}

function adviceOn(error: ApiError, { token, getToken }: ClientOptions): string | undefined {
  if (error.status === 0) {
    const cause = ((error.cause as Error).cause as NodeJS.ErrnoException | undefined)?.code;
    const start = `Start it with "${commandLine('serve')}" or "${commandLine('demo')}"`;
    return `${start}, or set WAYPOST_URL to a running one.${cause ? ` (${cause})` : ''}`;
  }
  if (error.code === 'unexpected-answer') return 'Check WAYPOST_URL.';
  if (error.status === 401) {
    if (getToken) return `Sign in again with "${commandLine('login')}".`;
    return token
      ? 'Check WAYPOST_TOKEN: a token expires, and may be revoked.'
      : `Set WAYPOST_TOKEN, or sign in with "${commandLine('login')}".`;
  }
  const notInMessage = error.errors.filter(({ message }) => !error.message.includes(message));
  return notInMessage.map(({ path, message }) => safe(`  ${path}: ${message}`)).join('\n');
}

/** Whether what was typed can stand as an id in a route's path. */
export function isId(typed: string): boolean {
  return /^[\w-]{1,200}$/.test(typed);
}

/** For `catch`: gives undefined for an API error with one of these statuses, and rethrows any other. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    const { cause } = error as Error;
    if (cause instanceof ApiError && statuses.includes(cause.status)) return undefined;
    throw error;
  };
}

/** A list's first `limit` items, or all of them, over as many pages as it takes. */
export async function readList<T>(
  readPage: (page: { cursor?: string; limit: number }) => Promise<Page<T>>,
  limit = Infinity,
): Promise<Page<T>> {
  const list: Page<T> = { items: [], total: 0 };
  const items = allItems(async (cursor) => {
    const page = await readPage({ cursor, limit: Math.min(limit, MAX_PAGE_SIZE) });
    list.total = page.total;
    return page;
  });
  for await (const item of items) if (list.items.push(item) >= limit) break;
  return list;
}
