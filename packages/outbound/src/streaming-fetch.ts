import { parseHttpUrl } from '@waypost/model';
import type { Dispatcher } from 'undici';
import { decompressed } from './decompress';
import { joinHeaders } from './exchange';
import { failureOf, OutboundError } from './network-failure';
import { isRedirect, redirectTarget } from './redirect';

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

export interface FetchRules {
  dispatcher: Dispatcher;
  /** The headers for one hop. */
  headersFor(url: URL, first: URL, asked: Record<string, string>): Record<string, string>;
  maxHops: number;
  maxBytes: number;
}

/** A tool may take minutes to answer, so this only ends dead connections. Callers set their own deadlines. */
const IDLE_TIMEOUT_MS = 300_000;
const NO_BODY = new Set([204, 205, 304]);

/**
 * A `fetch` whose every hop passes the guard. It asks for no compression, since many compressors hold
 * events back, and reads an answer that is compressed all the same.
 */
export async function streamingFetch(
  rules: FetchRules,
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  const first = parseHttpUrl(input instanceof Request ? input.url : String(input));
  if (!first) throw new OutboundError('bad-url', 'Expected an http(s) URL');
  const signal = init.signal ?? (input instanceof Request ? input.signal : undefined);
  const request = await readRequest(input, init);
  const { body } = request;
  const asked = { 'accept-encoding': 'identity', ...Object.fromEntries(request.headers) };

  for (let url = first, hops = 0; ; hops++) {
    const headers = rules.headersFor(url, first, asked);
    const answer = await send(
      rules.dispatcher,
      url,
      { method: request.method, headers, body },
      signal,
    );
    const { location } = answer.headers;
    // The other redirects would turn a POST into a GET, which would break any protocol call.
    const keepsMethod = answer.statusCode >= 307 || ['GET', 'HEAD'].includes(request.method);
    if (!isRedirect(answer.statusCode, location) || !keepsMethod || request.redirect === 'manual') {
      return toResponse(answer, url, rules.maxBytes);
    }
    discard(answer);
    const maxHops = request.redirect === 'error' ? 0 : rules.maxHops;
    const target = redirectTarget(url, location, hops, maxHops);
    if ('code' in target) throw new OutboundError(target.code, target.message);
    url = target;
  }
}

/** Text is sent as it is. Through a `Request`, it would become a stream only to be read back. */
async function readRequest(
  input: string | URL | Request,
  init: RequestInit,
): Promise<Pick<Request, 'method' | 'headers' | 'redirect'> & { body?: string | Buffer }> {
  const { method = 'GET', redirect = 'follow', body = undefined } = init;
  if (!(input instanceof Request) && (body === undefined || typeof body === 'string'))
    return { method: method.toUpperCase(), headers: new Headers(init.headers), redirect, body };
  // The signal stays apart: a Request follows it only for as long as the Request is referenced.
  const request = new Request(input, { ...init, signal: null });
  return {
    method: request.method,
    headers: request.headers,
    redirect: request.redirect,
    body: request.body ? Buffer.from(await request.arrayBuffer()) : undefined,
  };
}

async function send(
  dispatcher: Dispatcher,
  url: URL,
  request: Pick<Dispatcher.RequestOptions, 'method' | 'headers' | 'body'>,
  signal: AbortSignal | undefined,
): Promise<Dispatcher.ResponseData> {
  try {
    return await dispatcher.request({
      ...request,
      origin: url.origin,
      path: url.pathname + url.search,
      signal,
      headersTimeout: IDLE_TIMEOUT_MS,
      bodyTimeout: IDLE_TIMEOUT_MS,
    });
  } catch (cause) {
    if (signal?.aborted) throw signal.reason;
    const { code, message } = failureOf(cause);
    throw new OutboundError(code, message, { cause });
  }
}

function discard({ body }: Dispatcher.ResponseData): void {
  body.on('error', () => {}).destroy();
}

function toResponse(answer: Dispatcher.ResponseData, url: URL, maxBytes: number): Response {
  const { statusCode: status } = answer;
  if (status > 599) {
    discard(answer);
    throw new OutboundError('bad-response', `The answer has the unknown status ${status}`);
  }
  if (NO_BODY.has(status)) discard(answer);
  const headers = joinHeaders(answer.headers);
  const body = NO_BODY.has(status)
    ? null
    : plainBody(answer, headers['content-encoding'], maxBytes);
  const response = new Response(body, { status, headers: headers as Record<string, string> });
  return Object.defineProperty(response, 'url', { value: url.href });
}

function plainBody(
  answer: Dispatcher.ResponseData,
  encoding: string | undefined,
  maxBytes: number,
): ReadableStream {
  const chunks = decompressed(answer.body, encoding, { maxBytes, mayEndEarly: true });
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((error: unknown) => {
        discard(answer);
        throw error;
      });
      if (!done) return controller.enqueue(value);
      // Compressed data can end before its body does.
      if (!answer.body.readableEnded) discard(answer);
      controller.close();
    },
    cancel: () => discard(answer),
  });
}
