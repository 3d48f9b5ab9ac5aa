import type { IncomingMessage, ServerResponse } from 'node:http';
import { Counter } from '@waypost/runtime';
import type { Registry } from '@waypost/runtime';
import type { PreparedDocument } from './prepared-document';

/**
 * Answers anonymous requests for the busiest documents without the framework, which would cost a
 * third of the throughput. Other requests for them reach the controllers, which give the same bytes.
 */
export class FastPath {
  private find: (url: string) => PreparedDocument | undefined = () => undefined;
  private readonly answers = { 200: 0, 304: 0 };

  constructor(metrics: Registry) {
    const counter = new Counter({
      name: 'waypost_document_requests_total',
      help: 'Anonymous requests for the catalog and cards, answered from memory',
      labelNames: ['status'],
      registers: [metrics],
      collect: () => {
        counter.reset();
        for (const [status, count] of Object.entries(this.answers)) counter.inc({ status }, count);
      },
    });
  }

  serve(find: (url: string) => PreparedDocument | undefined): void {
    this.find = find;
  }

  /** False when the request is not for the fast path. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const { method, url = '', headers } = request;
    if (method !== 'GET' || headers.authorization || headers['waypost-authorization']) return false;
    const document = this.find(url);
    if (document) this.answers[document.write(request, response)]++;
    return document !== undefined;
  }
}
