import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';

/** Counts one call by `caller`, across all gateways. Never rejects. */
export type CountCall = (
  caller: string,
  perSecond: number,
) => Promise<{ allowed: boolean; retryAfterMs: number }>;

/** Without Redis, or while it is down, each process counts for itself. */
export function createCallCounter(redis?: Redis): CountCall {
  // The limit is a setting that may change at any time, so the library only counts.
  const options = { keyPrefix: 'waypost:calls', points: Number.MAX_SAFE_INTEGER, duration: 1 };
  const local = new RateLimiterMemory(options);
  const counter = redis
    ? new RateLimiterRedis({ ...options, storeClient: redis, insuranceLimiter: local })
    : local;
  return async (caller, perSecond) => {
    const seconds = Math.ceil(1 / perSecond);
    const { consumedPoints, msBeforeNext } = await counter.consume(caller, 1, {
      customDuration: seconds,
    });
    const allowed = consumedPoints <= Math.max(1, perSecond);
    return { allowed, retryAfterMs: allowed ? 0 : msBeforeNext };
  };
}
