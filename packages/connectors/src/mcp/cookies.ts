import { parseSetCookie } from 'set-cookie-parser';

const MAX_COOKIE_CHARACTERS = 4096;

/**
 * The `Cookie` header for the rest of a session, since a balancer may keep the session on one replica
 * by it. Cookies that would take it past its limit are left out.
 */
export function sessionCookie(
  known: string | undefined,
  setCookie: string | string[] | null | undefined,
): string | undefined {
  if (!setCookie) return known;
  const pairs = new Map(known?.split('; ').map((pair) => [pair.split('=', 1)[0], pair]));
  for (const { name, value } of parseSetCookie(setCookie, { decodeValues: false })) {
    const pair = `${name}=${value}`;
    if (!value || !/^[ -~]+$/.test(pair)) pairs.delete(name);
    else pairs.set(name, pair);
  }
  let room = MAX_COOKIE_CHARACTERS;
  return (
    [...pairs.values()].filter((pair) => (room -= pair.length + 2) >= 0).join('; ') || undefined
  );
}
