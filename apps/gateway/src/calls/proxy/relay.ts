import type {
  IncomingHttpHeaders,
  IncomingMessage,
  OutgoingHttpHeaders,
  ServerResponse,
} from 'node:http';
import { PassThrough } from 'node:stream';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { whenClosed } from '../../platform/http/when-closed';

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  dispatcher: Dispatcher;
  upstream: { origin: string; path: string; headers: IncomingHttpHeaders };
  /** Called once, when the upstream starts its answer. */
  answer(status: number, headers: IncomingHttpHeaders): Answer;
}

export interface Answer {
  headers: OutgoingHttpHeaders;
  /** Gives the bytes to send in place of each chunk. */
  rewrite?: (chunk: Buffer) => Buffer;
}

/**
 * Passes one request up and its answer down, byte for byte and chunk by chunk, with no retry and no
 * time limit. When either side leaves, the other is cut. It rejects only when nothing has been sent
 * down yet, so the caller can still answer with an error.
 */
export function relay(exchange: Exchange): Promise<void> {
  const { request, response, dispatcher, upstream } = exchange;
  return new Promise((resolve, reject) => {
    if (response.destroyed) return resolve();
    let control: Dispatcher.DispatchController | undefined;
    let rewrite: Answer['rewrite'];
    const abortIfLeft = (): void => {
      if (response.destroyed && !response.writableEnded)
        control?.abort(new Error('The caller left'));
    };
    response.once('close', abortIfLeft);

    dispatcher.dispatch(
      {
        origin: upstream.origin,
        path: upstream.path,
        headers: upstream.headers,
        method: request.method ?? 'GET',
        body: bodyOf(request, response),
        idempotent: false,
        headersTimeout: 0,
        bodyTimeout: 0,
      },
      {
        onRequestStart(controller) {
          control = controller;
          abortIfLeft();
        },
        onResponseStart(_controller, status, upstreamHeaders) {
          if (status < 200) return;
          const answer = exchange.answer(status, upstreamHeaders);
          rewrite = answer.rewrite;
          response.writeHead(status, answer.headers);
          // A stream's first event may be far off, and clients wait for the headers.
          if (isEventStream(upstreamHeaders)) response.flushHeaders();
        },
        onResponseData(controller, chunk) {
          if (response.write(rewrite ? rewrite(chunk) : chunk)) return;
          controller.pause();
          response.once('drain', () => controller.resume());
        },
        onResponseEnd() {
          response.end();
          resolve();
        },
        onResponseError(_controller, error) {
          if (!response.headersSent && !response.destroyed) return reject(error);
          // Ending it cleanly would pass a cut answer off as a whole one.
          response.destroy();
          resolve();
        },
      },
    );
  });
}

function bodyOf(request: IncomingMessage, response: ServerResponse): Buffer | Readable | null {
  const length = Number(request.headers['content-length'] ?? 0);
  if (length === 0 && request.headers['transfer-encoding'] === undefined) return null;
  // Most calls arrive whole with their headers, and a buffer goes up far more cheaply than a stream.
  if (length > 0 && request.readableLength === length) return request.read() as Buffer;
  // undici destroys a body that an early answer leaves unsent. Were that the request itself, its
  // rest would never be read, and would block the caller's next request on that connection.
  const body = request.pipe(new PassThrough()).on('error', () => {});
  whenClosed(response, () => request.unpipe(body).resume());
  return body;
}

export function isEventStream(headers: IncomingHttpHeaders): boolean {
  return /^text\/event-stream/i.test(String(headers['content-type']));
}
