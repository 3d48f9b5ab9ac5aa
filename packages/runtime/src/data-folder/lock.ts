import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import type { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../error-code';

// The lock is a listening socket. The kernel keeps it for a paused process and drops it for a
// killed one, and it can be seen from any container that mounts the folder. Each contender listens
// on a socket of its own and then looks for others, so no live socket is ever taken for stale.

const SOCKET_NAME = /^lock-[0-9a-f]{12}\.sock$/;
/** A socket's whole path may have 103 bytes on macOS. */
const LONGEST_FOLDER_BYTES = 80;
const ATTEMPTS = 5;

export class FolderLockedError extends Error {
  override readonly name = 'FolderLockedError';

  constructor(folder: string) {
    super(`Another Waypost process is using the data folder ${folder}`);
  }
}

/** Makes the folder if need be and takes it for this process. Gives the function that frees it. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let attempt = 1; ; attempt++) {
    const unlock = await (process.platform === 'win32' ? tryPipe(folder) : trySocket(folder));
    if (unlock) return unlock;
    if (attempt === ATTEMPTS) throw new FolderLockedError(folder);
    // Two that start together both give up, and a random delay lets one retry first.
    await sleep(randomInt(10, 120));
  }
}

export async function isFolderLocked(folder: string): Promise<boolean> {
  if (process.platform === 'win32') return isListening(await pipeName(folder));
  return withShortPath(folder, async (path) => {
    const names = await socketNames(path);
    return (await Promise.all(names.map((name) => isListening(join(path, name))))).includes(true);
  });
}

async function trySocket(folder: string): Promise<(() => Promise<void>) | undefined> {
  const own = `lock-${randomBytes(6).toString('hex')}.sock`;
  return withShortPath(folder, async (path) => {
    const server = await listen(join(path, own));
    const unlock = async (): Promise<void> => {
      await close(server);
      await rm(join(folder, own), { force: true });
    };
    const names = await socketNames(path);
    let alone = names.includes(own);
    for (const name of names.filter((other) => other !== own)) {
      if (await isListening(join(path, name))) alone = false;
      else await rm(join(path, name), { force: true });
    }
    if (alone) return unlock;
    await unlock();
    return undefined;
  });
}

/** Windows has no socket files, but lets only one process listen on a named pipe. */
async function tryPipe(folder: string): Promise<(() => Promise<void>) | undefined> {
  try {
    const server = await listen(await pipeName(folder));
    return () => close(server);
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

async function pipeName(folder: string): Promise<string> {
  const digest = createHash('sha256').update(await realpath(folder));
  return `\\\\.\\pipe\\waypost-${digest.digest('hex')}`;
}

async function socketNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => SOCKET_NAME.test(name));
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path), 'listening');
  return server.unref();
}

async function close(server: Server): Promise<void> {
  await once(server.close(), 'close');
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    // Any other failure, such as the full backlog of a paused process, means that it is alive.
    return !['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '');
  } finally {
    socket.destroy();
  }
}

async function withShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  const fits = (path: string): boolean => Buffer.byteLength(path) <= LONGEST_FOLDER_BYTES;
  if (fits(folder)) return use(folder);
  const name = `waypost-${randomBytes(6).toString('hex')}`;
  const link = join(fits(join(tmpdir(), name)) ? tmpdir() : '/tmp', name);
  await symlink(await realpath(folder), link);
  try {
    return await use(link);
  } finally {
    await rm(link);
  }
}
