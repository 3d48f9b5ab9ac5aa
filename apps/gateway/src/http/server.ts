import { createServer } from 'node:http';
import type { RequestListener, Server } from 'node:http';
import type { FastLane } from './fast-lane';

/** Longer than the idle timeouts of common ingresses, so that they close first. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 5000;
/** Connections that wait to be accepted. Past Node's 511, a burst's next one is a second late. */
export const BACKLOG = 4096;
/** Node's 16 KiB is too little for a JWT with many groups, or a long search in another script. */
export const MOST_HEADER_BYTES = 64 * 1024;

export function createHttpServer(lane: FastLane, framework: RequestListener): Server {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: MOST_HEADER_BYTES };
  return createServer(options, (request, response) => {
    if (!lane.answer(request, response)) framework(request, response);
  });
}

/** Takes no new connection and lets the answers under way end. Streams never end, so it cuts them at last. */
export async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cut = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cut);
}
