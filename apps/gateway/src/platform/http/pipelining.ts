import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { PROBLEM_TYPE, problemDetails } from './error-formats';
import { tryLater } from './http-error';

const MAX_PER_CONNECTION = 1024;
const MAX_IN_ALL = 16_384;
/** Of the waiting requests' URLs and headers, and the bodies that Node has buffered with them. */
const MAX_BYTES_IN_ALL = 64 * 1024 * 1024;
const BUFFERED_BODY_BYTES = 64 * 1024;

interface Load {
  requests: number;
  bytes: number;
}

/**
 * Starts a pipelined request only when those before it have been answered. Until then Node gives
 * its response no socket, and no `close` if the caller leaves, so the slots that it took would
 * never be released.
 */
export function oneAtATime(serve: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, Load>();
  const all: Load = { requests: 0, bytes: 0 };

  function loadOf(socket: Socket): Load {
    const known = waiting.get(socket);
    if (known) return known;
    const load = { requests: 0, bytes: 0 };
    waiting.set(socket, load);
    socket.once('close', () => add(load, -load.requests, -load.bytes));
    return load;
  }

  function add(load: Load, requests: number, bytes: number): void {
    for (const each of [load, all]) {
      each.requests += requests;
      each.bytes += bytes;
    }
  }

  return (request, response) => {
    if (response.socket) return serve(request, response);
    const { socket } = request;
    if (socket.destroyed) return;
    const load = loadOf(socket);
    const bytes = bytesOf(request);
    add(load, 1, bytes);
    if (all.requests > MAX_IN_ALL || all.bytes > MAX_BYTES_IN_ALL) return void socket.destroy();
    if (load.requests > MAX_PER_CONNECTION) return refuse(response);

    response.once('socket', () =>
      setImmediate(() => {
        if (socket.destroyed) return;
        add(load, -1, -bytes);
        serve(request, response);
      }),
    );
  };
}

function bytesOf({ url = '', rawHeaders, headers }: IncomingMessage): number {
  const body = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  const head = rawHeaders.reduce((sum, { length }) => sum + length, url.length);
  return head + Math.min(body, BUFFERED_BODY_BYTES);
}

function refuse(response: ServerResponse): void {
  const message = `More than ${MAX_PER_CONNECTION} requests are pipelined on this connection`;
  const httpError = tryLater(429, 'rate-limited', message);
  response
    .writeHead(httpError.status, {
      ...httpError.details.headers,
      'content-type': PROBLEM_TYPE,
      connection: 'close',
    })
    .end(JSON.stringify(problemDetails(httpError)));
}
