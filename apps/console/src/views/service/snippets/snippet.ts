import { isOpen } from '@waypost/model';
import type { Auth, Service } from '@waypost/model';

export interface Snippet {
  client: string;
  /** Where it goes: a file, or a terminal. */
  place: string;
  text: string;
}

export type SnippetService = Pick<Service, 'name' | 'examples'>;

/** Clients run OAuth themselves. Other credentials travel in a header that the user fills in. */
export function credentialHeaders(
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
