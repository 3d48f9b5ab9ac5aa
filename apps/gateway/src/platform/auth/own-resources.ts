import { publicLink } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { HttpError } from '../http/http-error';

export const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** A toolset need not exist, or its metadata would tell a private one from a missing one. */
const RESOURCE_PATH = /^\/(?:toolsets\/[a-z0-9-]{1,63}\/)?mcp$/;

/** Whether a URL is one of Waypost's own MCP addresses, for which clients ask the issuer for tokens. */
export function isOwnResource(url: string, { publicUrl }: Settings['host']): boolean {
  const base = publicLink(publicUrl, '/');
  return url.startsWith(base) && RESOURCE_PATH.test(url.slice(base.length - 1));
}

/** A 401 that leads a stock client to the issuer. Any other error stays as it is. */
export function withChallenge(error: unknown, path: string, { host, oidc }: Settings): unknown {
  if (!oidc || !(error instanceof HttpError) || error.status !== 401 || !RESOURCE_PATH.test(path))
    return error;
  const metadata = new URL(publicLink(host.publicUrl, METADATA_PATH + path)).href;
  const headers = {
    'www-authenticate': `Bearer realm="waypost", resource_metadata="${metadata}"`,
    'access-control-expose-headers': 'WWW-Authenticate',
  };
  return new HttpError(401, error.code, error.message, { headers });
}

export function pathOf(url: string): string {
  return url.replace(/\/?(?:\?.*)?$/s, '');
}
