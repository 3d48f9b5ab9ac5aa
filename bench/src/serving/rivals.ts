import { chmod, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Child, createTempFolder, findProgram, freePort } from '@waypost/testing';

/** The bytes that Waypost sends, plain and as brotli. */
export interface Bodies {
  plain: Buffer;
  brotli: Buffer;
}

/** Serves the plain body at `/plain` and the other at `/brotli`, with an ETag and 304s. */
export interface Rival {
  name: string;
  url: string;
  close(): Promise<void>;
}

export async function startBareNode({ plain, brotli }: Bodies): Promise<Rival> {
  const etag = '"catalog"';
  const headersOf = (body: Buffer): string[] => [
    'etag',
    etag,
    'content-type',
    'application/json',
    'content-length',
    String(body.length),
  ];
  const [plainHeaders, brotliHeaders] = [
    headersOf(plain),
    [...headersOf(brotli), 'content-encoding', 'br'],
  ];
  const server = createServer((request, response) => {
    if (request.headers['if-none-match'] === etag) response.writeHead(304, ['etag', etag]).end();
    else if (request.url === '/brotli') response.writeHead(200, brotliHeaders).end(brotli);
    else response.writeHead(200, plainHeaders).end(plain);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    name: 'node:http',
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => server.close().closeAllConnections(),
  };
}

/** One worker, as Waypost has one thread. Nothing when nginx is not installed. */
export async function startNginx({ plain, brotli }: Bodies): Promise<Rival | undefined> {
  const program = findProgram('nginx', ['/usr/sbin']);
  if (!program) return undefined;
  const folder = createTempFolder();
  const port = await freePort();
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path tmp;`,
  );
  const config = `
    daemon off; worker_processes 1; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off; sendfile on; keepalive_requests 1000000000; open_file_cache max=10;
      default_type application/json; ${temporaryPaths.join(' ')}
      server { listen 127.0.0.1:${port}; root .; location = /brotli { add_header content-encoding br; } }
    }`;
  for (const [name, content] of Object.entries({ plain, brotli, 'nginx.conf': config })) {
    await writeFile(join(folder.path, name), content);
  }
  // Started as root, its worker runs as nobody.
  await chmod(folder.path, 0o755);

  const url = `http://127.0.0.1:${port}`;
  const nginx = new Child(program, ['-p', folder.path, '-c', 'nginx.conf', '-e', 'stderr']);
  await nginx.started(() =>
    fetch(`${url}/plain`, { method: 'HEAD' }).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return { name: 'nginx', url, close: () => nginx.end('SIGTERM').then(() => folder.remove()) };
}
