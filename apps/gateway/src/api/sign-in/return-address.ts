import { isLoopbackHost, parseHttpUrl, publicLink, SIGNED_IN_PATH } from '@waypost/model';
import { HttpError } from '../../platform/http/http-error';

/**
 * Whoever begins a sign-in and also receives the issuer's answer gets the token. So the answer goes
 * only to this server's console, or to the machine of the person who signs in.
 */
export function checkReturnAddress(returnTo: string, publicUrl: string): string {
  const url = parseHttpUrl(returnTo);
  const ownConsole = new URL(publicLink(publicUrl, '/console')).href;
  if (url?.href === ownConsole + SIGNED_IN_PATH) return url.href;
  if (
    url &&
    isLoopbackHost(url.hostname) &&
    url.href === url.origin + url.pathname &&
    url.pathname.endsWith(SIGNED_IN_PATH)
  )
    return url.href;
  throw new HttpError(
    400,
    'address-refused',
    `A sign-in can return only to the console at ${ownConsole}/, or to a loopback address`,
  );
}
