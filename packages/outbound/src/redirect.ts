import { parseHttpUrl } from '@waypost/model';
import type { NetworkFailure } from './network-failure';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export function isRedirect(status: number, location: unknown): location is string {
  return REDIRECTS.has(status) && typeof location === 'string';
}

/** Where a redirect leads, or why it is not followed. */
export function redirectTarget(
  from: URL,
  location: string,
  hopsSoFar: number,
  maxHops: number,
): URL | NetworkFailure {
  if (hopsSoFar >= maxHops) {
    const message = `It redirects more than ${maxHops} times (limits.redirects)`;
    return { code: 'too-many-redirects', message };
  }
  const target = parseHttpUrl(location, from.href);
  if (!target) return { code: 'bad-url', message: 'It redirects to what is not an http(s) URL' };
  if (from.protocol === 'https:' && target.protocol === 'http:') {
    const message = `It redirects from HTTPS to plain HTTP, at ${target.host}`;
    return { code: 'insecure-redirect', message };
  }
  target.hash = '';
  return target;
}
