import type { HostLimiter } from '@waypost/model';
import type { Redis } from 'ioredis';

const SWEEP_EVERY_MS = 10_000;

/** The rule of `localHostLimiter`, by Redis's clock. The key holds the host's next free moment. */
const RESERVE = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  local gap, maxWait = tonumber(ARGV[1]), tonumber(ARGV[2])
  local wait = math.max((tonumber(redis.call('GET', KEYS[1])) or now) - now, 0)
  if wait > maxWait then return {0, math.ceil(wait)} end
  redis.call('SET', KEYS[1], string.format('%.3f', now + wait + gap), 'PX', math.ceil(wait + gap))
  return {1, math.ceil(wait)}`;

type Reserving = Redis & {
  reserveHost(key: string, gapMs: number, maxWaitMs: number): Promise<[number, number]>;
};

export function localHostLimiter(): HostLimiter {
  const freeAt = new Map<string, number>();
  let sweptAt = 0;

  function sweep(now: number): void {
    sweptAt = now;
    for (const [hostname, moment] of freeAt) if (moment < now) freeAt.delete(hostname);
  }

  return {
    async reserve(hostname, perSecond, maxWaitMs) {
      const now = performance.now();
      if (now - sweptAt > SWEEP_EVERY_MS) sweep(now);
      const waitMs = Math.max((freeAt.get(hostname) ?? now) - now, 0);
      const granted = waitMs <= maxWaitMs;
      if (granted) freeAt.set(hostname, now + waitMs + 1000 / perSecond);
      return { granted, waitMs: Math.ceil(waitMs) };
    },
  };
}

/** While Redis is away, each process keeps to the limit by itself, so crawls in hand can finish. */
export function redisHostLimiter(redis: Redis): HostLimiter {
  const fallback = localHostLimiter();
  redis.defineCommand('reserveHost', { numberOfKeys: 1, lua: RESERVE });
  return {
    reserve: (hostname, perSecond, maxWaitMs) =>
      (redis as Reserving)
        .reserveHost(
          `waypost:host:${hostname}`,
          1000 / perSecond,
          Math.min(maxWaitMs, Number.MAX_SAFE_INTEGER),
        )
        .then(
          ([granted, waitMs]) => ({ granted: granted === 1, waitMs }),
          () => fallback.reserve(hostname, perSecond, maxWaitMs),
        ),
  };
}
