import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { RedisConnections } from '../redis-connections';

/**
 * Counts calls by `caller`, across all gateways, against a limit of `most` in `seconds`. The default
 * is one call and one second. Never rejects.
 */
export type CountCall = (
  caller: string,
  most: number,
  options?: { seconds?: number; calls?: number },
) => Promise<{ allowed: boolean; retryAfterMs: number }>;

/** Without Redis, or while it is down, each process counts for itself. */
export function createCallCounter(redis?: RedisConnections): CountCall {
  // The limit is a setting that may change at any time, so the library only counts.
  const options = { points: Number.MAX_SAFE_INTEGER, duration: 1 };
  const local = new RateLimiterMemory(options);
  const counter = redis
    ? new RateLimiterRedis({
        ...options,
        keyPrefix: `${redis.keyPrefix}:calls`,
        storeClient: redis.failFast,
        insuranceLimiter: local,
      })
    : local;
  return async (caller, most, { seconds = Math.ceil(1 / most), calls = 1 } = {}) => {
    const { consumedPoints, msBeforeNext } = await counter.consume(caller, calls, {
      customDuration: seconds,
    });
    const allowed = consumedPoints <= Math.max(1, most);
    return { allowed, retryAfterMs: allowed ? 0 : msBeforeNext };
  };
}
