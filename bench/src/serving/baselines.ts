import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child, createTempFolder, findProgram, freePort } from '@waypost/testing';
import type { TempFolder } from '@waypost/testing';

/** The bytes that Waypost sends, plain and as brotli. */
export type Bodies = Record<'plain' | 'brotli', Buffer>;

/** Serves the plain body at `/plain` and the other at `/brotli`, with an ETag and 304s. */
export interface BaselineServer {
  name: string;
  url: string;
  close(): Promise<void>;
}

/** In a process of its own, as Waypost is. */
export async function startBareNode(bodies: Bodies): Promise<BaselineServer> {
  const folder = await folderWith(bodies);
  const port = await freePort();
  const script = fileURLToPath(new URL('bare-node.ts', import.meta.url));
  const child = new Child(process.execPath, [...process.execArgv, script, folder.path, `${port}`]);
  return started('node:http', child, port, folder);
}

/** One worker, as Waypost has one thread. Nothing when nginx is not installed. */
export async function startNginx(bodies: Bodies): Promise<BaselineServer | undefined> {
  const program = findProgram('nginx', ['/usr/sbin']);
  if (!program) return undefined;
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
  const folder = await folderWith({ ...bodies, 'nginx.conf': config });
  const child = new Child(program, ['-p', folder.path, '-c', 'nginx.conf', '-e', 'stderr']);
  return started('nginx', child, port, folder);
}

async function folderWith(files: Record<string, string | Buffer>): Promise<TempFolder> {
  const folder = createTempFolder();
  for (const [name, content] of Object.entries(files))
    await writeFile(join(folder.path, name), content);
  // Started as root, nginx runs its worker as nobody.
  await chmod(folder.path, 0o755);
  return folder;
}

async function started(
  name: string,
  child: Child,
  port: number,
  folder: TempFolder,
): Promise<BaselineServer> {
  const url = `http://127.0.0.1:${port}`;
  await child.started(() =>
    fetch(`${url}/plain`, { method: 'HEAD' }).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return { name, url, close: () => child.end('SIGTERM').then(() => folder.remove()) };
}
