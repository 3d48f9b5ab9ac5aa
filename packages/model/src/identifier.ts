const AIR_URN = /^urn:air?:([^:]+):(.+)$/is;
const DID_WEB = /^did:web:([^:#?/]+)/i;

/** The name of Waypost's own entries, which no hosted service may take. */
export const RESERVED_NAME = 'waypost';

/** Waypost's own entries, its delegate's and its toolsets'. It is valid in PostgreSQL too. */
export const OWN_NAME = /^(?:waypost$|waypost\.|toolset\.)/;

export function hostedIdentifier(domain: string, name: string): string {
  return `urn:air:${domain}:${name}`;
}

/** The one form in which identifiers are compared: `urn:ai` is `urn:air`, and domains have no case. */
export function identifierKey(identifier: string): string {
  const trimmed = identifier.trim();
  const [, domain, name] = AIR_URN.exec(trimmed) ?? [];
  return domain && name ? hostedIdentifier(domain.toLowerCase(), name) : trimmed;
}

/** The domain that an identifier claims: that of a `urn:air`, a `did:web` or a URL. */
export function identifierDomain(identifier: string): string | undefined {
  const key = identifierKey(identifier);
  const named = AIR_URN.exec(key)?.[1] ?? DID_WEB.exec(key)?.[1];
  if (named) return named.toLowerCase();
  return /^https?:\/\//i.test(key) && URL.canParse(key) ? new URL(key).hostname : undefined;
}

export function isWithinDomain(hostname: string, domain: string): boolean {
  return hostname === domain || hostname.endsWith(`.${domain}`);
}

const ARD_IDENTIFIER = /^urn:air:[a-zA-Z0-9.-]+(?::[\w.~!$&'()*+,;=@/%-]+){1,2}$/;
// Tested apart, since an alternative for each character can overflow the stack on a long identifier.
const BROKEN_ESCAPE = /%(?![0-9a-fA-F]{2})/;

/** Whether it has the parts of `urn:air:<domain>:<name>[:<kind>]`. Percent escapes are not checked. */
export function hasArdForm(identifier: string): boolean {
  return ARD_IDENTIFIER.test(identifier);
}

/** Whether ARD's schema accepts it as an identifier. */
export function isArdIdentifier(identifier: string): boolean {
  return hasArdForm(identifier) && !BROKEN_ESCAPE.test(identifier);
}
