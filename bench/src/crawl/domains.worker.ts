import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveThread } from '@waypost/runtime';
import {
  cardOf,
  cardPaths,
  CATALOG_PATH,
  domainNames,
  INLINE_HOST,
  inlineCatalog,
  linkedCatalog,
} from './domains';

const ETAG = '"1"';
const documents = new Map<string, Buffer>();
let requests = 0;

// Every answer is made beforehand, so that the server costs the bare loop and the crawler little.
const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  requests++;
  const body = documents.get(`${request.headers.host}${request.url}`);
  if (!body) response.writeHead(404, { 'content-length': 0 }).end();
  else if (request.headers['if-none-match'] === ETAG) response.writeHead(304, { etag: ETAG }).end();
  else
    response
      .writeHead(200, {
        'content-type': 'application/json',
        'content-length': body.length,
        etag: ETAG,
      })
      .end(body);
});

const api = {
  async listen(domains: number, inlineEntries: number): Promise<string> {
    const put = (address: string, document: unknown): void =>
      void documents.set(address, Buffer.from(JSON.stringify(document)));
    for (const host of domainNames(domains)) {
      put(host + CATALOG_PATH, linkedCatalog(host));
      for (const [n, path] of cardPaths().entries()) put(host + path, cardOf(host, `agent${n}`));
    }
    put(INLINE_HOST + CATALOG_PATH, inlineCatalog(inlineEntries));
    await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  },

  takeRequestCount(): number {
    const count = requests;
    requests = 0;
    return count;
  },
};

export type DomainsServer = typeof api;
serveThread(api);
