import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../free-port';
import { createTempFolder } from '../temp-folder';
import { Child } from './child';
import { unprivilegedUser } from './postgres';
import { findProgram } from './programs';
import { startServer } from './server';
import type { TestServer } from './server';

function pgBouncerProgram(): string | undefined {
  return findProgram('pgbouncer', ['/usr/sbin']);
}

export function hasPgBouncer(): boolean {
  return pgBouncerProgram() !== undefined;
}

/** A pooler in transaction mode for one database and user. It hands out its sessions in turn. */
export async function startPgBouncer(
  databaseUrl: string,
  { tls }: { tls?: { certFile: string; keyFile: string } } = {},
): Promise<TestServer> {
  const program = pgBouncerProgram();
  if (!program) throw new Error('PgBouncer is not installed');
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = createTempFolder();
  const file = join(folder.path, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `${url.pathname.slice(1)} = host=${url.hostname} port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
    ...(tls
      ? [
          'client_tls_sslmode = require',
          `client_tls_cert_file = ${tls.certFile}`,
          `client_tls_key_file = ${tls.keyFile}`,
        ]
      : []),
  ];
  writeFileSync(file, `${lines.join('\n')}\n`, { mode: 0o644 });
  chmodSync(folder.path, 0o755);
  url.port = `${port}`;
  if (tls) Object.assign(url, { hostname: 'localhost', search: 'sslmode=verify-full' });
  return startServer({
    url: url.href,
    folder,
    spawn: () => new Child(program, [file], unprivilegedUser()),
    readyLine: /process up/,
    stopSignal: 'SIGKILL',
  });
}
