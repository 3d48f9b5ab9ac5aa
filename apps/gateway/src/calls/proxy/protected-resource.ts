import { parseHttpUrl, publicLink } from '@waypost/model';
import type { Auth, JsonObject } from '@waypost/model';
import { METADATA_PATH } from '../../platform/auth/own-resources';

/** Without the lookbehind, a run of spaces would be read again from each of its positions. */
const METADATA_PARAMETER = /(?:,|(?<!\s))\s*resource_metadata\s*=\s*(?:"[^"]*"|[^\s,]*)/i;

/** RFC 9728 metadata. Its resource is the URL that clients call, exactly. */
export function resourceMetadata(
  endpoint: string,
  { issuer, scopes }: Pick<Auth, 'issuer' | 'scopes'>,
): JsonObject | undefined {
  if (!issuer) return undefined;
  return {
    resource: endpoint,
    authorization_servers: [issuer],
    ...(scopes?.length ? { scopes_supported: scopes } : {}),
    bearer_methods_supported: ['header'],
  };
}

/**
 * The endpoints that a metadata path may stand for. RFC 9728 puts the well-known part right after
 * the host; under a `publicUrl` with a path, an ingress may route only what lies below that path.
 */
export function endpointsFor(publicUrl: string, path: string): string[] {
  const trimmed = path.replace(/\/$/, '');
  return [publicLink(publicUrl, trimmed), new URL(publicUrl).origin + trimmed];
}

/**
 * A backend's `WWW-Authenticate` that leads to our metadata, when there is some, in place of its
 * own, which it knows only by an internal address.
 */
export function publicChallenge(
  challenge: string | undefined,
  upstream: URL,
  metadataUrl: string | undefined,
  publicUrl?: URL,
): string | undefined {
  const given = challenge?.match(METADATA_PARAMETER)?.[0].replace(/^[^=]*=\s*"?|"$/g, '');
  const named = parseHttpUrl(given ?? '');
  // Built from `X-Forwarded-Host`, it would be the metadata of Waypost's own door.
  const isWaypostsOwn =
    named?.host === publicUrl?.host && named?.pathname === `${METADATA_PATH}/mcp`;
  if (!metadataUrl && named?.host !== upstream.host && !isWaypostsOwn) return challenge;
  const rest = challenge
    ?.replace(METADATA_PARAMETER, '')
    .replace(/\bbearer,(?=\s*\w+=)/i, 'Bearer');
  if (!metadataUrl) return rest;
  const bearer = `Bearer resource_metadata="${metadataUrl}"`;
  if (!rest) return bearer;
  const scheme = /(^|,\s*)bearer\b(\s+(?=\w))?/i;
  if (!scheme.test(rest)) return `${bearer}, ${rest}`;
  return rest.replace(
    scheme,
    (_, before: string, more?: string) => before + bearer + (more ? ', ' : ''),
  );
}
