import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';

export type Fault =
  /** Never answers. */
  | 'hang'
  /** Sends a byte now and then, without end. */
  | 'drip'
  /** Resets the connection in mid-body. */
  | 'reset'
  | 'redirect-loop'
  /** About a megabyte of gzip that unpacks to a gibibyte. */
  | 'bomb'
  | { status: number; headers?: Record<string, string>; body?: string };

const JSON_TYPE = { 'content-type': 'application/json' };
let bomb: Buffer | undefined;

export function misbehave(fault: Fault, request: IncomingMessage, response: ServerResponse): void {
  switch (fault) {
    case 'hang':
      return;
    case 'drip': {
      response.writeHead(200, JSON_TYPE).write('{');
      const timer = setInterval(() => response.write(' '), 50);
      response.once('close', () => clearInterval(timer));
      return;
    }
    case 'reset':
      response
        .writeHead(200, JSON_TYPE)
        .write('{"entries":[', () => request.socket.resetAndDestroy());
      return;
    case 'redirect-loop':
      response.writeHead(302, { location: request.url }).end();
      return;
    case 'bomb':
      // Members of a gzip file unpack one after another, so one small member serves many times.
      bomb ??= Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(1024 * 1024, ' '))));
      response.writeHead(200, { ...JSON_TYPE, 'content-encoding': 'gzip' }).end(bomb);
      return;
    default:
      response.writeHead(fault.status, fault.headers).end(fault.body);
  }
}
