import { domainSchema, isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { objectsIn } from './jws';

/** The domain of a `did:web` in the one form that may sign: lower case, with no port, path or IP. */
export function signerDomain(did: unknown): string | undefined {
  const domain = typeof did === 'string' && did.startsWith('did:web:') ? did.slice(8) : '';
  const isAddress = /(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(domain);
  return domainSchema.safeParse(domain).success && !isAddress ? domain : undefined;
}

export function didUrl(domain: string): string {
  return `https://${domain}/.well-known/did.json`;
}

/** The public key by which `did` makes assertions as `kid`, if its document has exactly one. */
export function assertionKey(
  document: JsonObject,
  did: string,
  kid: string,
): JsonObject | undefined {
  if (document.id !== did || !Array.isArray(document.assertionMethod)) return undefined;
  const isNamed = (id: unknown): boolean => id === kid || id === kid.slice(did.length);
  const referenced = document.assertionMethod.some(isNamed) ? document.verificationMethod : [];
  const [method, ...others] = [
    ...objectsIn(document.assertionMethod),
    ...objectsIn(referenced),
  ].filter(({ id }) => isNamed(id));
  if (others.length > 0 || method?.controller !== did) return undefined;
  const key = method.publicKeyJwk;
  return isJsonObject(key) && !('d' in key) ? key : undefined;
}
