import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';

export interface LoggedRequest {
  method: string;
  /** The Host header. */
  host: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** Set once the answer has been sent. */
  status?: number;
  at: number;
}

/** An HTTP server on a free loopback port, which it keeps across a stop and a start. */
export abstract class LoopbackServer {
  /** Every request so far. Empty it with `takeRequests`. */
  readonly requests: LoggedRequest[] = [];
  port = 0;
  private server?: Server;

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(): Promise<this> {
    this.server = createServer((request, response) => {
      const { method = '', url: path = '', headers } = request;
      const logged: LoggedRequest = {
        method,
        host: headers.host ?? '',
        path,
        headers,
        at: Date.now(),
      };
      this.requests.push(logged);
      response.once('finish', () => (logged.status = response.statusCode));
      Promise.resolve(this.answer(request, response)).catch((error: Error) =>
        response.destroy(error),
      );
    });
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  /** Drops open connections too, as a process that dies would. */
  async stop(): Promise<void> {
    const { server } = this;
    if (!server) return;
    this.server = undefined;
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }

  takeRequests(): LoggedRequest[] {
    return this.requests.splice(0);
  }

  async openConnections(): Promise<number> {
    return this.server ? promisify(this.server.getConnections.bind(this.server))() : 0;
  }

  protected abstract answer(request: IncomingMessage, response: ServerResponse): unknown;
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(body));
}
