import { DAY_MS, SECOND_MS } from '@waypost/model';
import type { ResponseHeaders } from '@waypost/outbound';
import CachePolicy from 'http-cache-semantics';

const MAX_FRESH_MS = DAY_MS;

/**
 * How long an answer may be used without asking again (RFC 9111), up to a day. Nothing is guessed
 * from Last-Modified, since the source's own schedule says how often to look.
 */
export function freshForMs(headers: ResponseHeaders, whenUnstatedMs = 0): number {
  if (!headers['cache-control'] && !headers.expires) return whenUnstatedMs;
  const policy = new CachePolicy(
    { headers: {} },
    {
      status: 200,
      headers: { ...headers, 'cache-control': headers['cache-control']?.toLowerCase() },
    },
    { shared: false, cacheHeuristic: 0, immutableMinTimeToLive: 0 },
  );
  const leftMs = (policy.maxAge() - policy.age()) * SECOND_MS;
  return Math.min(Math.max(leftMs, 0), MAX_FRESH_MS) || 0;
}
