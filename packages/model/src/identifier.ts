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

const AIR_CHARACTERS = /^urn:air:[a-zA-Z0-9.-]+:[\w.~!$&'()*+,;=@/%:-]+$/;

/**
 * Whether an ARD registry can list it: it has today's form, or the one that was recommended before,
 * `urn:air:<domain>:<namespace>…:<name>`.
 */
export function isArdIdentifier(identifier: string): boolean {
  return (
    AIR_CHARACTERS.test(identifier) && !/::|:$/.test(identifier) && !BROKEN_ESCAPE.test(identifier)
  );
}

const KIND =
  /^(?:a2a|mcp|ucp|openapi|api|agent|server|skill|tool|plugin|card|ai-card|catalog|bundle|registry)s?$/i;

/**
 * The name in an identifier, which is its last segment. `<name>:<kind>` has the same shape as
 * `<namespace>:<name>`, and is told from it by a usual kind at the end alone.
 */
export function identifierName(identifier: string): string {
  const key = identifierKey(identifier);
  const path = AIR_URN.exec(key)?.[2];
  const segments = (path?.split(':') ?? key.split(/[:/]/)).filter(Boolean);
  const [first = '', second = ''] = segments;
  const endsInKind = path && segments.length === 2 && KIND.test(second) && !KIND.test(first);
  return endsInKind ? first : (segments.at(-1) ?? identifier);
}
