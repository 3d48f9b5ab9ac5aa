import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { JsonObject, Network } from '@waypost/model';
import { LoopbackServer } from '../loopback-server';
import { a2aCard, catalogEntry, catalogOf, digestOfServed } from './documents';
import { misbehave } from './faults';
import type { Fault } from './faults';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/**
 * Serves documents for any number of hosts on one port. An address is a URL, which stands for its
 * host and path, or a bare path, which applies to every host.
 */
export class Publisher extends LoopbackServer {
  private readonly handlers = new Map<string, Handler>();
  private readonly faults = new Map<string, Fault>();

  /** Settings that bring every `*.example`, `*.example.org` and `*.test` host here. */
  network(moreHosts: string[] = []): Network {
    const hosts = ['*.example', '*.example.org', '*.test', ...moreHosts];
    const connectTo = Object.fromEntries(hosts.map((host) => [host, this.origin]));
    return { internet: false, allow: [], connectTo };
  }

  /** Serves text or bytes as they are and anything else as JSON, with an ETag and 304s. */
  serve(address: string, body: unknown, headers: Record<string, string> = {}): void {
    const raw = typeof body === 'string' || ArrayBuffer.isView(body);
    const bytes = Buffer.from(raw ? (body as string) : JSON.stringify(body));
    const etag = `"${createHash('sha1').update(bytes).digest('hex')}"`;
    const all = { 'content-type': 'application/json', etag, ...headers };
    this.handle(address, (request, response) => {
      if (request.headers['if-none-match'] === all.etag) response.writeHead(304, all).end();
      else response.writeHead(200, { ...all, 'content-length': bytes.length }).end(bytes);
    });
  }

  /** Serves a domain's catalog, with digests, and an A2A card for each name. */
  serveAgents(domain: string, names: string[], card: JsonObject = {}): void {
    const entries = names.map((name) => {
      const url = `https://${domain}/cards/${name}.json`;
      const document = a2aCard(name, `https://${domain}/agents/${name}`, card);
      this.serve(url, document);
      return catalogEntry(domain, name, 'a2a', { url, digest: digestOfServed(document) });
    });
    this.serve(`https://${domain}/.well-known/ai-catalog.json`, catalogOf(entries));
  }

  serveFolder(origin: string, folder: string): void {
    for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const file = join(folder, path);
      if (statSync(file).isFile()) this.serve(`${origin}/${path}`, readFileSync(file));
    }
  }

  redirect(address: string, location: string, status = 302): void {
    this.handle(address, (_request, response) => response.writeHead(status, { location }).end());
  }

  handle(address: string, handler: Handler): void {
    this.handlers.set(keyOf(address), handler);
  }

  remove(address: string): void {
    this.handlers.delete(keyOf(address));
  }

  /** Breaks an address, a whole host by its name, or with `*` everything, until `heal`. */
  fault(target: string, fault: Fault): void {
    this.faults.set(keyOf(target), fault);
  }

  heal(): void {
    this.faults.clear();
  }

  /** Forgets all documents, faults and requests. */
  clear(): void {
    this.handlers.clear();
    this.heal();
    this.takeRequests();
  }

  protected answer(request: IncomingMessage, response: ServerResponse): unknown {
    const host = request.headers.host ?? '';
    const [path = ''] = (request.url ?? '').split('?');
    const keys = [host + request.url, host + path, path];
    const fault = find(this.faults, [...keys, host, '*']);
    if (fault) return misbehave(fault, request, response);
    const handler = find(this.handlers, keys);
    return handler ? handler(request, response) : response.writeHead(404).end('Not found');
  }
}

export function startPublisher(): Promise<Publisher> {
  return new Publisher().start();
}

function keyOf(address: string): string {
  if (!address.includes('://')) return address;
  const { host, pathname, search } = new URL(address);
  return host + pathname + search;
}

function find<T>(map: Map<string, T>, keys: string[]): T | undefined {
  return keys.map((key) => map.get(key)).find(Boolean);
}
