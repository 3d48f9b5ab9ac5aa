import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendJson } from '../loopback-server';

export interface Protection {
  /** The bearer token that is let in, or a test for one, such as an issuer's `accepts`. */
  token: string | ((token: string) => boolean);
  /** With an issuer, RFC 9728 metadata is served, and named in each 401. */
  issuer?: string;
  scopes?: string[];
  /** The resource that the metadata names. Default: the endpoint. */
  resource?: string;
}

/** Answers a request for the metadata, or one without the token. False when it may go on. */
export function answerUnauthorized(
  protection: Protection | undefined,
  endpoint: string,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  if (!protection) return false;
  const { token, issuer, scopes, resource = endpoint } = protection;
  const { origin, pathname } = new URL(endpoint);
  const metadataPath = `/.well-known/oauth-protected-resource${pathname}`;
  if (issuer && request.url === metadataPath) {
    sendJson(response, 200, {
      resource,
      authorization_servers: [issuer],
      scopes_supported: scopes,
    });
    return true;
  }
  const given = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
  if (typeof token === 'string' ? given === token : token(given)) return false;
  const challenge = issuer ? `Bearer resource_metadata="${origin}${metadataPath}"` : 'Bearer';
  sendJson(response, 401, { error: 'invalid_token' }, { 'www-authenticate': challenge });
  return true;
}
