import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';

export const CONNECT_MS = 3000;

export interface Address {
  host: string;
  port: number;
}

/** The options that a URL stands for. */
export type RedisTarget = Omit<RedisOptions, 'tls'> &
  Address & { db: number; tls?: ConnectionOptions };

export function targetOf(url: string): RedisTarget {
  const { tls, ...target } = new Redis(url, { lazyConnect: true }).options as RedisTarget;
  if (!tls) return target;
  // Node sends no server name unless it is given one, and hosted services route by it.
  return { ...target, tls: isIP(target.host) ? {} : { servername: target.host } };
}

/** Runs `ask` on a connection of its own, which is tried once. */
export async function askOnce<T>(
  options: RedisOptions,
  ask: (redis: Redis) => Promise<T>,
): Promise<T> {
  const redis = new Redis({
    ...options,
    // A cluster refuses any other.
    db: 0,
    lazyConnect: true,
    enableReadyCheck: false,
    connectTimeout: CONNECT_MS,
    commandTimeout: CONNECT_MS,
    disconnectTimeout: 0,
    retryStrategy: null,
  });
  // `connect` itself says only that the connection closed.
  let firstError: unknown;
  redis.on('error', (error) => (firstError ??= error));
  try {
    await redis.connect();
    return await ask(redis);
  } catch (error) {
    throw firstError ?? error;
  } finally {
    redis.disconnect();
  }
}
