import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { Auth, Settings } from '@waypost/model';
import { decodeJwt } from 'jose';
import { isOwnResource } from '../../platform/auth/own-resources';
import type { Session } from './sessions';

export const CALLER_HEADER = 'waypost-authorization';

const HOP_BY_HOP = 'connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade';

/** Waypost's token, the whole domain's cookies, and what only a proxy may tell an upstream. */
const NOT_FOR_UPSTREAM = new RegExp(
  `^(?:${HOP_BY_HOP}|${CALLER_HEADER}|host|expect|cookie|forwarded|x-forwarded-.*|x-real-ip|x-(?:original|rewrite)-ur[il])$`,
);

/** What would let one service act on the whole origin, or steer the ingress in front of it. */
const NOT_FOR_CALLER = new RegExp(
  `^(?:${HOP_BY_HOP}|set-cookie2?|clear-site-data|strict-transport-security|alt-svc|service-worker-allowed|nel|report-to|refresh|x-accel-.*|x-sendfile)$`,
);

function endToEnd(headers: IncomingHttpHeaders, never: RegExp): IncomingHttpHeaders {
  const { connection = 'keep-alive' } = headers;
  const perHop =
    connection === 'keep-alive'
      ? undefined
      : new Set(
          String(connection)
            .toLowerCase()
            .split(',')
            .map((name) => name.trim()),
        );
  const kept: IncomingHttpHeaders = {};
  for (const name of Object.keys(headers)) {
    if (!never.test(name) && !perHop?.has(name)) kept[name] = headers[name];
  }
  return kept;
}

export interface Forwarding {
  callerAddress: string;
  publicUrl: URL;
  auth: Auth | undefined;
  /** From `callWith`. They take the place of the caller's `Authorization`. */
  credentials?: Record<string, string>;
  session?: Session;
  /** Whether a bearer token was issued for Waypost, and not for the service. */
  isOwnToken(token: string): boolean;
}

export function headersForUpstream(
  incoming: IncomingHttpHeaders,
  forwarding: Forwarding,
): IncomingHttpHeaders {
  const headers = endToEnd(incoming, NOT_FOR_UPSTREAM);
  const { credentials, session } = forwarding;
  const token = headers.authorization?.replace(/^bearer\s+/i, '');
  if (token && (credentials || forwarding.isOwnToken(token))) headers.authorization = undefined;
  Object.assign(headers, credentials);
  const cookies = [
    headers.cookie ?? apiKeyCookie(incoming.cookie, forwarding.auth),
    session?.cookie,
  ];
  if (cookies.some(Boolean)) headers.cookie = cookies.filter(Boolean).join('; ');
  if (session?.id) headers['mcp-session-id'] = session.id;
  headers['x-forwarded-for'] = forwarding.callerAddress;
  headers['x-forwarded-host'] = forwarding.publicUrl.host;
  headers['x-forwarded-proto'] = forwarding.publicUrl.protocol.slice(0, -1);
  return headers;
}

/** Whether some of a JWT's audiences are Waypost, or every one. */
export function isIssuedFor(
  { oidc, host }: Pick<Settings, 'oidc' | 'host'>,
  token: string,
  which: 'some' | 'every',
): boolean {
  if (!oidc) return false;
  try {
    const audiences = [decodeJwt(token).aud].flat();
    return audiences[which](
      (audience) => audience === oidc.audience || isOwnResource(String(audience), host),
    );
  } catch {
    return false;
  }
}

function apiKeyCookie(cookies: string | undefined, auth: Auth | undefined): string | undefined {
  const apiKey = auth?.apiKey;
  if (apiKey?.in !== 'cookie') return undefined;
  return cookies?.split(/;\s*/).find((cookie) => cookie.startsWith(`${apiKey.name}=`));
}

/** Answers share the console's origin, so none of them may act as a page of it. */
export function headersForCaller(upstream: IncomingHttpHeaders): OutgoingHttpHeaders {
  const headers: OutgoingHttpHeaders = endToEnd(upstream, NOT_FOR_CALLER);
  headers['content-security-policy'] = 'sandbox';
  headers['x-content-type-options'] = 'nosniff';
  return headers;
}
