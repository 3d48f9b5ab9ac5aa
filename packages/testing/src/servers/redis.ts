import { once } from 'node:events';
import { connect } from 'node:net';
import { freePort } from '../free-port';
import { createTempFolder } from '../temp-folder';
import { Child } from './child';
import { findProgram } from './programs';
import { startServer } from './server';
import type { TestServer } from './server';

/** It saves nothing, so a restart empties it too. */
export interface TestRedis extends TestServer {
  flush(): Promise<void>;
}

function redisProgram(): string | undefined {
  return findProgram('redis-server') ?? findProgram('valkey-server');
}

export function hasRedis(): boolean {
  return redisProgram() !== undefined;
}

/** `settings` gives more arguments, which override the usual ones. */
export async function startRedis(settings = (_port: number): string[] => []): Promise<TestRedis> {
  const program = redisProgram();
  if (!program) throw new Error('Redis is not installed');
  const port = await freePort();
  const folder = createTempFolder();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', folder.path];
  const server = await startServer({
    url: `redis://127.0.0.1:${port}`,
    folder,
    spawn: () => new Child(program, [...args, ...settings(port)]),
    readyLine: /Ready to accept connections/,
    stopSignal: 'SIGKILL',
  });
  return { ...server, flush: () => flush(port) };
}

async function flush(port: number): Promise<void> {
  const socket = connect(port, '127.0.0.1');
  socket.write('FLUSHALL\r\n');
  const [reply] = (await once(socket, 'data')) as [Buffer];
  socket.destroy();
  if (!reply.toString().startsWith('+OK')) throw new Error(`Redis answered ${reply.toString()}`);
}
