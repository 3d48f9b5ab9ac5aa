import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate, inflateRaw } from 'node:zlib';
import type { Dispatcher } from 'undici';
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

export function tooLarge(maxBytes: number): OutboundError {
  const message = `The answer is larger than ${maxBytes} bytes (limits.documentBytes)`;
  return new OutboundError('too-large', message);
}

/** One request and its whole answer. */
export async function exchange(
  dispatch: Dispatch,
  request: ExchangeRequest,
): Promise<HttpResponse | NetworkFailure> {
  try {
    const answer = await collect(dispatch, request);
    const encoding = answer.headers['content-encoding'];
    if (!encoding || answer.body.length === 0) return answer;
    return { ...answer, body: await decompress(answer.body, encoding, request.maxBytes) };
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
          resolve({ ...answer, body: Buffer.concat(chunks) });
        },
        onResponseError(_controller, error) {
          running = undefined;
          fail(error);
        },
      },
    );
  });
}

type Decoder = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

const DECODERS = new Map<string, Decoder>([
  ['br', promisify(brotliDecompress)],
  ['gzip', promisify(gunzip)],
  ['x-gzip', promisify(gunzip)],
  // Some servers leave out the zlib wrapper, whose first byte names method 8.
  [
    'deflate',
    (bytes, cap) => promisify((bytes[0]! & 0x0f) === 8 ? inflate : inflateRaw)(bytes, cap),
  ],
]);
const MAX_CODINGS = 2;

async function decompress(bytes: Buffer, encoding: string, maxBytes: number): Promise<Buffer> {
  // Other words here, such as `identity` or a misplaced `utf-8`, leave the bytes as they are.
  const decoders = encoding
    .split(',')
    .flatMap((coding) => DECODERS.get(coding.trim().toLowerCase()) ?? []);
  let decoded = bytes;
  try {
    for (const decode of decoders.toReversed().slice(0, MAX_CODINGS)) {
      decoded = await decode(decoded, { maxOutputLength: maxBytes });
    }
    return decoded;
  } catch (cause) {
    if ((cause as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    const message = 'The body is not compressed in the way that Content-Encoding says';
    throw new OutboundError('bad-encoding', message, { cause });
  }
}
