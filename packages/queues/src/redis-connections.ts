import type { Logger } from '@waypost/runtime';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';
import { clusterOptions, topologyOf } from './redis-cluster';
import { CONNECT_MS, targetOf } from './redis-target';

const PING_MS = 1000;
/** Pings are counted rather than timed, so a pause of our own is not blamed on the server. */
const MAX_MISSED_PINGS = 3;

/** After a failover the old primary is a replica, and a new connection finds the new one. */
const NOT_THE_PRIMARY = /^(READONLY|MOVED|CLUSTERDOWN)/;

export interface RedisConnections {
  /** The start of every key. */
  keyPrefix: string;
  /** The start of every channel's name. All the numbered databases of one Redis share channels. */
  channelPrefix: string;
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
  const target = targetOf(url);
  const topology = await topologyOf(target).catch((cause: unknown) => {
    throw new Error('Redis is unavailable', { cause });
  });
  const channelPrefix = `waypost:${target.db}`;
  // A cluster has no numbered databases, so there the number goes into the keys.
  const [keyPrefix, db] =
    topology === 'standalone' ? ['waypost', target.db] : [`{${channelPrefix}}`, 0];
  const clustered = topology === 'cluster';
  const server = clustered ? clusterOptions(target, keyPrefix) : target;
  const connection = (options: RedisOptions): Redis =>
    new Redis({
      ...server,
      db,
      lazyConnect: true,
      connectTimeout: CONNECT_MS,
      keepAlive: 10_000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      reconnectOnError: (error) => NOT_THE_PRIMARY.test(error.message),
      ...options,
    }).on('error', (err) => logger.debug({ err }, 'A Redis connection failed'));

  const failFast = connection({ enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  const retrying = connection({ maxRetriesPerRequest: null });
  const subscriber = connection({ maxRetriesPerRequest: null });
  const all = [failFast, retrying, subscriber];
  // A question about a key also shows that the key's slot has moved to another node.
  const heartbeats = all.map((redis) =>
    startHeartbeat(redis, () =>
      clustered && redis !== subscriber ? redis.exists(keyPrefix) : redis.ping(),
    ),
  );
  // The subscriber gets no such answer, and its node may be about to leave the cluster.
  if (clustered) failFast.on('close', () => subscriber.stream?.destroy());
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
    keyPrefix,
    channelPrefix,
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
function startHeartbeat(redis: Redis, ping: () => Promise<unknown>): NodeJS.Timeout {
  let missedPings = 0;
  const heard = (): void => void (missedPings = 0);
  redis.on('connect', heard);
  return setInterval(() => {
    if (redis.status !== 'connect' && redis.status !== 'ready') return;
    if (missedPings++ >= MAX_MISSED_PINGS) redis.stream.destroy(new Error('Redis does not answer'));
    else if (redis.status === 'ready') ping().then(heard, () => {});
  }, PING_MS);
}
