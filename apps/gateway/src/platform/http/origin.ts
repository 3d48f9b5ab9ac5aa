import type { IncomingHttpHeaders } from 'node:http';
import { isLoopbackHost, parseHttpUrl } from '@waypost/model';
import type { Settings } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { HttpError } from './http-error';

/**
 * MCP servers must refuse pages of other sites, or a site that rebinds its name to an internal
 * address could call them through its visitors. Only browsers send `Origin`.
 */
export function isAllowedOrigin(origin: string | undefined, { host, mcp }: Settings): boolean {
  if (origin === undefined) return true;
  if (mcp.allowedOrigins.some((allowed) => allowed === '*' || originOf(allowed) === origin)) {
    return true;
  }
  const own = new URL(host.publicUrl);
  const given = parseHttpUrl(origin);
  if (!given) return false;
  return (
    given.origin === own.origin || (isLoopbackHost(own.hostname) && isLoopbackHost(given.hostname))
  );
}

function originOf(allowed: string): string {
  return parseHttpUrl(allowed)?.origin ?? allowed;
}

/** Refuses a page of another site. Gives the CORS headers for any other, and sets them too. */
export function admitOrigin(reply: FastifyReply, settings: Settings): Record<string, string> {
  const { headers } = reply.request;
  if (!isAllowedOrigin(headers.origin, settings)) {
    throw new HttpError(403, 'origin-refused', 'This origin is not among mcp.allowedOrigins');
  }
  const cors = corsHeaders(headers);
  void reply.headers(cors);
  return cors;
}

function corsHeaders(request: IncomingHttpHeaders): Record<string, string> {
  if (request.origin === undefined) return {};
  const asked = request['access-control-request-headers'];
  return {
    'access-control-allow-origin': request.origin,
    'access-control-allow-methods': 'GET, POST, DELETE',
    'access-control-expose-headers': 'Mcp-Session-Id, WWW-Authenticate, Retry-After',
    // `Mcp-Param-*` is open-ended, so no fixed list would do.
    ...(asked ? { 'access-control-allow-headers': asked } : {}),
    vary: 'Origin',
  };
}
