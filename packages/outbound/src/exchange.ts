import type { Dispatcher } from 'undici';
import { decompressed, tooLarge } from './decompress';
import type { Dispatch } from './dispatcher';
import { failureOf, OutboundError } from './network-failure';
import type { NetworkFailure } from './network-failure';

/** Named in lower case. A repeated header's values are joined with commas. */
export type ResponseHeaders = Record<string, string | undefined>;

export interface HttpResponse {
  status: number;
  headers: ResponseHeaders;
  /** Decompressed. */
  body: Buffer;
}

export interface ExchangeRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  maxBytes: number;
  /** Covers the connection, the headers and the last byte, so a server that sends slowly is cut off. */
  timeoutMs: number;
  signal?: AbortSignal;
}

export const ACCEPT_ENCODING = 'br, gzip';

/** One request and its whole answer. */
export async function exchange(
  dispatch: Dispatch,
  request: ExchangeRequest,
): Promise<HttpResponse | NetworkFailure> {
  try {
    const answer = await collect(dispatch, request);
    const encoding = answer.headers['content-encoding'];
    if (!encoding || answer.body.length === 0) return answer;
    const rules = { maxBytes: request.maxBytes, mayEndEarly: false };
    const chunks: Buffer[] = [];
    for await (const chunk of decompressed([answer.body], encoding, rules)) chunks.push(chunk);
    return { ...answer, body: Buffer.concat(chunks) };
  } catch (error) {
    return failureOf(error);
  }
}

export function joinHeaders(
  headers: Record<string, string | string[] | undefined>,
): ResponseHeaders {
  for (const name in headers) {
    const value = headers[name];
    if (Array.isArray(value)) headers[name] = value.join(', ');
  }
  return headers as ResponseHeaders;
}

/** A dispatch handler needs no stream, and can abort while the socket is still connecting. */
function collect(dispatch: Dispatch, request: ExchangeRequest): Promise<HttpResponse> {
  const { url, method, headers, body, maxBytes, timeoutMs, signal } = request;
  return new Promise((resolve, reject) => {
    const answer = { status: 0, headers: {} as ResponseHeaders };
    const chunks: Buffer[] = [];
    let size = 0;
    let running: Dispatcher.DispatchController | undefined;
    let failure: Error | undefined;

    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    };
    const fail = (error: Error): void => {
      failure ??= error;
      finish();
      reject(failure);
      running?.abort(failure);
    };
    const onAbort = (): void => fail(new OutboundError('aborted', 'The request was cancelled'));
    const timer = setTimeout(
      () => fail(new OutboundError('timeout', 'The server did not answer in time')),
      timeoutMs,
    );
    if (signal?.aborted) return onAbort();
    signal?.addEventListener('abort', onAbort);

    dispatch(
      url,
      { origin: url.origin, path: url.pathname + url.search, method, headers, body },
      {
        onRequestStart(controller) {
          running = controller;
          if (failure) controller.abort(failure);
        },
        onResponseStart(_controller, status, received) {
          answer.status = status;
          answer.headers = joinHeaders(received);
        },
        onResponseData(_controller, chunk) {
          size += chunk.length;
          if (size > maxBytes) fail(tooLarge(maxBytes));
          else chunks.push(chunk);
        },
        onResponseEnd() {
          finish();
          resolve({ status: answer.status, headers: answer.headers, body: Buffer.concat(chunks) });
        },
        onResponseError(_controller, error) {
          running = undefined;
          fail(error);
        },
      },
    );
  });
}
