import { setImmediate as nextTurn } from 'node:timers/promises';
import type { HostLimiter } from '@waypost/model';
import type { Redis } from 'ioredis';
import type { RedisConnections } from '../redis-connections';

const SWEEP_EVERY_MS = 10_000;

/** The rule of `localHostLimiter`, by Redis's clock. A key contains its host's next free moment. */
const RESERVE = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  local slots = {}
  for at, key in ipairs(KEYS) do
    local gap, maxWait = tonumber(ARGV[2 * at - 1]), tonumber(ARGV[2 * at])
    local wait = math.max((tonumber(redis.call('GET', key)) or now) - now, 0)
    if wait <= maxWait then
      redis.call('SET', key, string.format('%.3f', now + wait + gap), 'PX', math.ceil(wait + gap))
    end
    slots[at] = {wait <= maxWait and 1 or 0, math.ceil(wait)}
  end
  return slots`;

type Reservation = Parameters<HostLimiter['reserve']>;
type Slot = Awaited<ReturnType<HostLimiter['reserve']>>;
type Reserving = Redis & {
  reserveHosts(count: number, keys: string[], gapsAndWaits: number[]): Promise<[number, number][]>;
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

/**
 * The reservations of one turn of the event loop share a round trip. While Redis is down, each process
 * keeps to the limit by itself, so running crawls can finish.
 */
export function redisHostLimiter({ failFast: redis, keyPrefix }: RedisConnections): HostLimiter {
  const fallback = localHostLimiter();
  let batch: { reservations: Reservation[]; slots: Promise<Slot[]> } | undefined;
  redis.defineCommand('reserveHosts', { lua: RESERVE });

  async function reserveAll(reservations: Reservation[]): Promise<Slot[]> {
    await nextTurn();
    batch = undefined;
    try {
      const slots = await (redis as Reserving).reserveHosts(
        reservations.length,
        reservations.map(([hostname]) => `${keyPrefix}:host:${hostname}`),
        reservations.flatMap(([, perSecond, maxWaitMs]) => [
          1000 / perSecond,
          Math.min(maxWaitMs, Number.MAX_SAFE_INTEGER),
        ]),
      );
      return slots.map(([granted, waitMs]) => ({ granted: granted === 1, waitMs }));
    } catch {
      return Promise.all(reservations.map((ask) => fallback.reserve(...ask)));
    }
  }

  return {
    async reserve(...ask) {
      const reservations = batch?.reservations ?? [];
      batch ??= { reservations, slots: reserveAll(reservations) };
      const place = reservations.push(ask) - 1;
      return (await batch.slots)[place] as Slot;
    },
  };
}
