import type { Logger } from '@waypost/runtime';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';

const CONNECT_MS = 3000;
const BEAT_MS = 1000;
/** Beats are counted rather than timed, so a pause of our own is not blamed on the server. */
const SILENT_BEATS = 3;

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
      connectTimeout: CONNECT_MS,
      keepAlive: 10_000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      // After a failover the old primary is a replica, and its name leads to the new one.
      reconnectOnError: (error) => error.message.startsWith('READONLY'),
      ...options,
    }).on('error', (err) => logger.debug({ err }, 'A Redis connection failed'));

  const prompt = connection({ enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  const patient = connection({ maxRetriesPerRequest: null });
  const subscriber = connection({ maxRetriesPerRequest: null });
  const all = [prompt, patient, subscriber];
  const heartbeats = all.map(startHeartbeat);
  const disconnect = (): void => {
    heartbeats.forEach(clearInterval);
    all.forEach((redis) => redis.disconnect());
  };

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
  const timer = setInterval(() => {
    if (wasReachable === reachable()) return;
    wasReachable = reachable();
    if (wasReachable) logger.info('Redis is back');
    else logger.warn('Redis is away');
  }, BEAT_MS);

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

/** Cuts a connection on which Redis hangs. One that is only idle would never notice. */
function startHeartbeat(redis: Redis): NodeJS.Timeout {
  let silentBeats = 0;
  const heard = (): void => void (silentBeats = 0);
  redis.on('connect', heard);
  return setInterval(() => {
    if (redis.status !== 'connect' && redis.status !== 'ready') return;
    if (silentBeats++ >= SILENT_BEATS) redis.stream.destroy(new Error('Redis does not answer'));
    else if (redis.status === 'ready') redis.ping().then(heard, () => {});
  }, BEAT_MS);
}
