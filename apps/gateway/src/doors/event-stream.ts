import { onOneLine, SECOND_MS } from '@waypost/model';

export const KEEP_ALIVE_MS = 15 * SECOND_MS;
export const KEEP_ALIVE = ': keepalive\n\n';

export const EVENT_STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

/** `message` is JSON text. */
export function eventOf(message: string): string {
  return `event: message\ndata: ${onOneLine(message)}\n\n`;
}
