import { isCallProtocol, isOpen } from '@waypost/model';
import type { Auth, Interface, ServiceRecord } from '@waypost/model';

export interface Snippet {
  client: string;
  /** Where it goes: a file, or a terminal. */
  place: string;
  text: string;
}

export type SnippetService = Pick<ServiceRecord, 'name' | 'examples'> &
  Partial<Pick<ServiceRecord, 'id' | 'hosted' | 'visibility' | 'access'>>;

const WAYPOST_TOKEN = 'Bearer YOUR_WAYPOST_TOKEN';
export const WAYPOST_HEADERS = { 'Waypost-Authorization': WAYPOST_TOKEN };

/** The headers that the user fills in: the service's own credentials, and a token for Waypost's proxy. */
export function credentialHeaders(
  { id, hosted, visibility, access }: SnippetService,
  { auth, cardUrl, endpoint, protocol }: Interface,
  client: { runsOAuth: boolean },
): Record<string, string> | undefined {
  if (auth.waypostToken) return { Authorization: WAYPOST_TOKEN };
  const own = serviceHeaders(auth, client);
  // A team can give another host the same path, but a hosted card is always on Waypost's own.
  const isProxied =
    hosted &&
    isCallProtocol(protocol) &&
    endpoint?.endsWith(`/agents/${id}/${protocol}`) &&
    cardUrl?.startsWith(endpoint.slice(0, -protocol.length));
  const needsToken = isProxied && (visibility === 'private' || access?.call !== undefined);
  return needsToken ? { ...WAYPOST_HEADERS, ...own } : own;
}

/** Clients run OAuth themselves. */
function serviceHeaders(
  auth: Auth,
  { runsOAuth }: { runsOAuth: boolean },
): Record<string, string> | undefined {
  const { schemes, apiKey } = auth;
  if (isOpen(auth) || (runsOAuth && schemes.includes('oauth2'))) return undefined;
  if (schemes.includes('bearer') || schemes.includes('oauth2'))
    return { Authorization: 'Bearer YOUR_TOKEN' };
  if (apiKey?.in === 'header') return { [apiKey.name]: 'YOUR_KEY' };
  return schemes.includes('basic') ? { Authorization: 'Basic YOUR_CREDENTIALS' } : undefined;
}
