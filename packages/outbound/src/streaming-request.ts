import { parseHttpUrl } from '@waypost/model';
import type { Dispatcher } from 'undici';
import { decompressed } from './decompress';
import { joinHeaders } from './exchange';
import type { ResponseHeaders } from './exchange';
import { failureOf, OutboundError } from './network-failure';
import { isRedirect, redirectTarget } from './redirect';

export interface StreamRules {
  dispatcher: Dispatcher;
  /** The headers for one hop. */
  headersFor(url: URL, first: URL, asked: Record<string, string>): Record<string, string>;
  maxHops: number;
  maxBytes: number;
}

export interface StreamRequest {
  method: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  redirect?: Request['redirect'];
  signal?: AbortSignal;
}

/** Its body must be read or discarded. */
export interface StreamedResponse {
  /** After redirects. */
  url: string;
  status: number;
  ok: boolean;
  headers: ResponseHeaders;
  /** Decompressed, as it arrives. */
  body: AsyncGenerator<Buffer, void>;
  discard(): void;
}

/** A tool may take minutes to answer, so this only ends dead connections. Callers set their own deadlines. */
const IDLE_TIMEOUT_MS = 300_000;

/**
 * A request whose every hop passes the guard. It asks for no compression, since many compressors hold
 * events back, and reads an answer that is compressed all the same.
 */
export async function streamingRequest(
  rules: StreamRules,
  address: string,
  { method, body, redirect, signal, ...request }: StreamRequest,
): Promise<StreamedResponse> {
  const first = parseHttpUrl(address);
  if (!first) throw new OutboundError('bad-url', 'Expected an http(s) URL');
  const asked = { 'accept-encoding': 'identity', ...request.headers };

  for (let url = first, hops = 0; ; hops++) {
    const headers = rules.headersFor(url, first, asked);
    const answer = await send(rules.dispatcher, url, { method, headers, body }, signal);
    const { location } = answer.headers;
    // The other redirects would turn a POST into a GET, which would break any protocol call.
    const keepsMethod = answer.statusCode >= 307 || ['GET', 'HEAD'].includes(method);
    if (!isRedirect(answer.statusCode, location) || !keepsMethod || redirect === 'manual')
      return toStreamed(answer, url, rules.maxBytes);
    discard(answer);
    const target = redirectTarget(url, location, hops, redirect === 'error' ? 0 : rules.maxHops);
    if ('code' in target) throw new OutboundError(target.code, target.message);
    url = target;
  }
}

async function send(
  dispatcher: Dispatcher,
  url: URL,
  { method, headers, body }: Pick<Dispatcher.RequestOptions, 'method' | 'headers' | 'body'>,
  signal: AbortSignal | undefined,
): Promise<Dispatcher.ResponseData> {
  try {
    return await dispatcher.request({
      method,
      headers,
      body,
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
  if (!body.readableEnded) body.on('error', () => {}).destroy();
}

function toStreamed(answer: Dispatcher.ResponseData, url: URL, maxBytes: number): StreamedResponse {
  const { statusCode: status } = answer;
  if (status > 599) {
    discard(answer);
    throw new OutboundError('bad-response', `The answer has the unknown status ${status}`);
  }
  const headers = joinHeaders(answer.headers);
  // An abort may come before the body is read, or when nobody is going to read it.
  answer.body.on('error', () => {});
  async function* body(): AsyncGenerator<Buffer, void> {
    try {
      yield* decompressed(answer.body, headers['content-encoding'], {
        maxBytes,
        mayEndEarly: true,
      });
    } finally {
      // Compressed data can end before its body does.
      discard(answer);
    }
  }
  const ok = status >= 200 && status < 300;
  return { url: url.href, status, ok, headers, body: body(), discard: () => discard(answer) };
}
