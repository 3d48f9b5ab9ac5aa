import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../free-port';
import { createTempFolder } from '../temp-folder';
import { Child } from './child';
import { findProgram } from './programs';
import { startServer } from './server';
import type { TestServer } from './server';

/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface TestPostgres extends TestServer {
  /** Makes another empty database, and gives its URL. */
  createDatabase(): Promise<string>;
}

function programFolder(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const folders = newestFirst.map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  const server = findProgram('postgres', folders);
  return server && dirname(realpathSync(server));
}

export function hasPostgres(): boolean {
  return programFolder() !== undefined;
}

/** `durable` leaves fsync on, as a benchmark should. */
export async function startPostgres({ durable = false } = {}): Promise<TestPostgres> {
  const programs = programFolder();
  if (!programs) throw new Error('PostgreSQL is not installed');
  const folder = createTempFolder();
  const user = unprivilegedUser();
  if (user) chownSync(folder.path, user.uid, user.gid);
  const options = { ...user, cwd: folder.path, env: { ...process.env, LC_ALL: 'C' } };
  const run = (program: string, args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), args, options);

  await run('initdb', ['-D', 'data', '-U', 'waypost', '-A', 'trust', '-E', 'UTF8', '--no-sync']);
  const port = await freePort();
  const address = ['-h', '127.0.0.1', '-p', `${port}`];
  const args = ['-D', 'data', ...address, '-k', '', ...(durable ? [] : ['-F'])];
  const urlOf = (database: string): string => `postgres://waypost@127.0.0.1:${port}/${database}`;
  const server = await startServer({
    url: urlOf('postgres'),
    folder,
    spawn: () => new Child(join(programs, 'postgres'), args, options),
    readyLine: /ready to accept connections/,
    stopSignal: 'SIGINT',
    signalForks,
  });

  let databases = 0;
  return {
    ...server,
    async createDatabase() {
      const name = `test_${++databases}`;
      await run('createdb', [...address, '-U', 'waypost', name]);
      return urlOf(name);
    },
  };
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Each connection is a process, in a process group of its own. */
function signalForks(parent: Child, signal: NodeJS.Signals): void {
  spawnSync('pkill', [`-${signal.slice('SIG'.length)}`, '-P', `${parent.pid}`]);
}
