import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { Express } from 'express';
import { a2aRoutes } from './a2a-routes';
import { mcpRoutes } from './mcp-routes';
import type { Sample } from './sample';

const LOOPBACK = '127.0.0.1';

export interface Site {
  url: string;
  app: Express;
  close(): Promise<void>;
}

/**
 * Serves each sample under `/<name>`, on a free port. The site stays on loopback unless it is given
 * the hostname by which other machines know this one.
 */
export async function startSite(samples: Sample[], hostname = LOOPBACK): Promise<Site> {
  const app = express();
  const server = app.listen(0, hostname === LOOPBACK ? LOOPBACK : '0.0.0.0');
  await once(server, 'listening');
  const url = `http://${hostname}:${(server.address() as AddressInfo).port}`;

  for (const sample of samples) {
    const path = `/${sample.name}`;
    if (sample.agent) app.use(path, a2aRoutes(sample, sample.agent, url + path));
    if (sample.tools) app.use(path, mcpRoutes(sample));
  }

  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await once(server, 'close');
  }
  return { url, app, close };
}
