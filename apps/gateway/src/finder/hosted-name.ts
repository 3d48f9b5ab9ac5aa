import { hostedIdentifier, identifierKey } from '@waypost/model';

/** The hosted service that an identifier would stand for, be it the service's own or a sibling's. */
export function hostedName(domain: string, identifier: string): string | undefined {
  const prefix = hostedIdentifier(domain, '');
  const key = identifierKey(identifier);
  return key.startsWith(prefix) ? key.slice(prefix.length).split(':')[0] : undefined;
}
