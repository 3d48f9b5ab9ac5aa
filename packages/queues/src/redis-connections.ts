import type { Logger } from '@waypost/runtime';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';

const SILENCE_MS = 3000;
const PING_EVERY_MS = 1000;

export interface RedisConnections {
  /** Fails at once while Redis is away, and keeps nothing to send late. */
  prompt: Redis;
  /** Waits for Redis to return, as BullMQ's workers require. */
  patient: Redis;
  subscriber: Redis;
  reachable: () => boolean;
  close: () => void;
}

/** Rejects if Redis cannot be reached now. Later outages end by themselves. */
export async function connectRedis(url: string, logger: Logger): Promise<RedisConnections> {
  const connection = (options: RedisOptions): Redis =>
    new Redis(url, {
      lazyConnect: true,
      connectTimeout: SILENCE_MS,
      keepAlive: 10_000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      // After a failover the old primary is a replica, and its name leads to the new one.
      reconnectOnError: (error) => error.message.startsWith('READONLY'),
      ...options,
    }).on('error', (err) => logger.debug({ err }, 'A Redis connection failed'));

  const prompt = connection({
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    socketTimeout: SILENCE_MS,
  });
  const patient = connection({ maxRetriesPerRequest: null });
  const subscriber = connection({ maxRetriesPerRequest: null, socketTimeout: SILENCE_MS });
  const all = [prompt, patient, subscriber];
  const disconnect = (): void => all.forEach((redis) => redis.disconnect());

  // `connect` itself says only that the connection closed.
  let firstError: unknown;
  prompt.once('error', (error) => (firstError = error));
  try {
    await Promise.all(all.map((redis) => redis.connect()));
  } catch (error) {
    disconnect();
    throw new Error('Redis is unavailable', { cause: firstError ?? error });
  }

  const reachable = (): boolean => prompt.status === 'ready';
  let wasReachable = true;
  // A connection that is only idle would never notice that Redis hangs.
  const timer = setInterval(() => {
    for (const redis of [prompt, subscriber])
      if (redis.status === 'ready') redis.ping().catch(() => {});
    if (wasReachable === reachable()) return;
    wasReachable = reachable();
    if (wasReachable) logger.info('Redis is back');
    else logger.warn('Redis is away');
  }, PING_EVERY_MS);

  return {
    prompt,
    patient,
    subscriber,
    reachable,
    close() {
      clearInterval(timer);
      disconnect();
    },
  };
}
