import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { whenClosed } from '../../platform/http/when-closed';

export interface Exchange {
  response: ServerResponse;
  dispatcher: Dispatcher;
  upstream: {
    origin: string;
    path: string;
    method: string;
    headers: IncomingHttpHeaders;
    body: Buffer | Readable;
  };
  /** Called once, when the upstream starts its answer. What it gives writes the response. */
  answer(status: number, headers: IncomingHttpHeaders): BodyWriter;
}

export interface BodyWriter {
  write(chunk: Buffer): void;
  end(): void;
}

/**
 * Passes one request up and its answer down, with no retry and no time limit. It gives whether the
 * answer was whole when it ended, or the caller had left. It rejects when the upstream fails or the
 * writer throws.
 */
export function relay(exchange: Exchange): Promise<'whole' | 'left'> {
  const { response, dispatcher, upstream } = exchange;
  return new Promise((resolve, reject) => {
    if (response.destroyed) return resolve('left');
    let control: Dispatcher.DispatchController | undefined;
    let writer: BodyWriter | undefined;
    const abortIfLeft = (): void => {
      if (response.destroyed && !response.writableEnded)
        control?.abort(new Error('The caller left'));
    };
    const attempt = (step: () => void): void => {
      try {
        step();
      } catch (error) {
        writer = undefined;
        reject(error);
        control?.abort(error as Error);
      }
    };
    response.once('close', abortIfLeft);

    const { origin, path, method, headers: sent } = upstream;
    const body =
      Buffer.isBuffer(upstream.body) && upstream.body.length === 0 ? null : upstream.body;
    dispatcher.dispatch(
      {
        origin,
        path,
        method,
        headers: sent,
        body,
        idempotent: false,
        headersTimeout: 0,
        bodyTimeout: 0,
      },
      {
        onRequestStart(controller) {
          control = controller;
          abortIfLeft();
        },
        onResponseStart(_controller, status, headers) {
          if (status >= 200) attempt(() => (writer = exchange.answer(status, headers)));
        },
        onResponseData(controller, chunk) {
          attempt(() => writer?.write(chunk));
          if (!response.writableNeedDrain) return;
          controller.pause();
          response.once('drain', () => controller.resume());
        },
        onResponseEnd() {
          attempt(() => writer?.end());
          resolve('whole');
        },
        onResponseError: (_controller, error) =>
          response.destroyed ? resolve('left') : reject(error),
      },
    );
  });
}

/** A request's body, to be sent up as it arrives. */
export function streamedBody(request: IncomingMessage, response: ServerResponse): Readable {
  // undici destroys a body that an early answer leaves unsent. Were that the request itself, its
  // rest would never be read, and would block the caller's next request on that connection.
  const body = request.pipe(new PassThrough()).on('error', () => {});
  whenClosed(response, () => request.unpipe(body).resume());
  return body;
}
