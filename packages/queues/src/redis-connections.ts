import type { Logger } from '@waypost/runtime';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';

const CONNECT_MS = 3000;
const PING_MS = 1000;
/** Pings are counted rather than timed, so a pause of our own is not blamed on the server. */
const MAX_MISSED_PINGS = 3;

export interface RedisConnections {
  /** Fails at once while Redis is down, and keeps nothing to send late. */
  failFast: Redis;
  /** Waits for Redis to return, as BullMQ's workers require. */
  retrying: Redis;
  subscriber: Redis;
  reachable: () => boolean;
  close: () => void;
}

/** Rejects if Redis cannot be reached now. Later outages end by themselves. */
export async function connectRedis(url: string, logger: Logger): Promise<RedisConnections> {
  const connection = (options: RedisOptions): Redis =>
    new Redis(url, {
      lazyConnect: true,
      connectTimeout: CONNECT_MS,
      keepAlive: 10_000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      // After a failover the old primary is a replica, and its name leads to the new one.
      reconnectOnError: (error) => error.message.startsWith('READONLY'),
      ...options,
    }).on('error', (err) => logger.debug({ err }, 'A Redis connection failed'));

  const failFast = connection({ enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  const retrying = connection({ maxRetriesPerRequest: null });
  const subscriber = connection({ maxRetriesPerRequest: null });
  const all = [failFast, retrying, subscriber];
  const heartbeats = all.map(startHeartbeat);
  const disconnect = (): void => {
    heartbeats.forEach(clearInterval);
    all.forEach((redis) => redis.disconnect());
  };

  // `connect` itself says only that the connection closed.
  let firstError: unknown;
  failFast.once('error', (error) => (firstError = error));
  try {
    await Promise.all(all.map((redis) => redis.connect()));
  } catch (error) {
    disconnect();
    throw new Error('Redis is unavailable', { cause: firstError ?? error });
  }

  const reachable = (): boolean => failFast.status === 'ready';
  let wasReachable = true;
  const timer = setInterval(() => {
    if (wasReachable === reachable()) return;
    wasReachable = reachable();
    if (wasReachable) logger.info('Redis is back');
    else logger.warn('Redis is away');
  }, PING_MS);

  return {
    failFast,
    retrying,
    subscriber,
    reachable,
    close() {
      clearInterval(timer);
      disconnect();
    },
  };
}

/** Cuts a connection on which Redis hangs. One that is only idle would never notice. */
function startHeartbeat(redis: Redis): NodeJS.Timeout {
  let missedPings = 0;
  const heard = (): void => void (missedPings = 0);
  redis.on('connect', heard);
  return setInterval(() => {
    if (redis.status !== 'connect' && redis.status !== 'ready') return;
    if (missedPings++ >= MAX_MISSED_PINGS) redis.stream.destroy(new Error('Redis does not answer'));
    else if (redis.status === 'ready') redis.ping().then(heard, () => {});
  }, PING_MS);
}
