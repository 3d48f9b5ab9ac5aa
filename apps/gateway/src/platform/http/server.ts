import { createServer } from 'node:http';
import type { RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastPath } from './fast-path';
import { oneAtATime } from './pipelining';

/** Longer than the idle timeouts of common ingresses, so that they close first. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 5000;
/** For a request's headers, for all of it, and for a caller to take some of a waiting answer. */
const TIMEOUTS = { headersMs: 30_000, requestMs: 300_000, unreadMs: 60_000 };
/** Connections that wait to be accepted. Past Node's 511, a burst's next one is a second late. */
export const BACKLOG = 4096;
/** Node's 16 KiB is too little for a JWT with many groups, or a long search in another script. */
export const MAX_HEADER_BYTES = 64 * 1024;

export function createHttpServer(
  fastPath: Pick<FastPath, 'answer'>,
  framework: RequestListener,
  { headersMs, requestMs, unreadMs } = TIMEOUTS,
): Server {
  const options = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: headersMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(headersMs / 6),
  };
  const serve = oneAtATime((request, response) => {
    if (fastPath.answer(request, response)) return;
    response.on('timeout', cutIfUnread);
    framework(request, response);
  });
  return createServer(options, serve).setTimeout(unreadMs);
}

/** Without this listener Node would also cut an idle stream, and a slow handler. */
function cutIfUnread(socket: Socket): void {
  if (socket.writableLength > 0) socket.destroy();
}

/**
 * Takes no new connection and lets the answers under way end. Streams never end, so they are cut
 * after `DRAIN_MS`.
 */
export async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cut = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cut);
}
