import { isOpen } from '@waypost/model';
import type { Auth, AuthScheme } from '@waypost/model';
import { quote, quoteSome } from './quote';

/** Why credentials that met `before` may not meet `after`. Nothing when they all still do. */
export function compareAuth(before: Auth, after: Auth): string | undefined {
  if (isOpen(after)) return undefined;
  if (isOpen(before)) return `It now needs ${credentialsOf(after)}`;
  const isAccepted = (had: AuthScheme[]): boolean =>
    waysOf(after).some((way) =>
      // An OAuth access token is sent as a bearer token.
      way.every(
        (scheme) => had.includes(scheme) || (scheme === 'bearer' && had.includes('oauth2')),
      ),
    );
  if (!before.waypostToken !== !after.waypostToken || !waysOf(before).every(isAccepted))
    return `It now needs ${credentialsOf(after)}, in place of ${credentialsOf(before)}`;

  const [was, is] = [before, after].map(({ issuer }) => issuer?.replace(/\/$/, ''));
  if (was && is && was !== is) return `Its tokens now come from ${quote(is)}`;
  if (before.apiKey && after.apiKey && placeOf(before.apiKey) !== placeOf(after.apiKey))
    return `Its API key now goes in ${quote(`${after.apiKey.in} ${after.apiKey.name}`)}`;
  const known = new Set(before.scopes);
  const scopes = (after.scopes ?? []).filter((scope) => !known.has(scope));
  return scopes.length > 0 && before.schemes.some((one) => one === 'oauth2' || one === 'bearer')
    ? `It now asks for the scope ${quoteSome(scopes)}`
    : undefined;
}

/** Without repeats, of which there can be only a few. */
function waysOf({ schemes, combinations }: Auth): AuthScheme[][] {
  const ways = (combinations ?? schemes.map((one) => [one])).map((way) => [...new Set(way)].sort());
  return [...new Map(ways.map((way) => [way.join(), way])).values()];
}

function credentialsOf(auth: Auth): string {
  if (auth.waypostToken) return 'a token for Waypost';
  return waysOf(auth)
    .map((way) => way.map(quote).join(' with '))
    .join(' or ');
}

function placeOf({ in: place, name }: NonNullable<Auth['apiKey']>): string {
  return `${place} ${place === 'header' ? name.toLowerCase() : name}`;
}
