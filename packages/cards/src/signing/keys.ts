import type { JsonObject, SigningKeys } from '@waypost/model';
import { FlattenedSign, calculateJwkThumbprint, exportJWK, generateKeyPair } from 'jose';
import type { JWK, JWSHeaderParameters } from 'jose';

/** The only algorithm that the did-web-v1 profile allows. */
export const ALGORITHM = 'ES256';
export const KEY_SET_PATH = '/.well-known/jwks.json';

export function didOf(domain: string): string {
  return `did:web:${domain}`;
}

export function isP256({ kty, crv }: JsonObject): boolean {
  return kty === 'EC' && crv === 'P-256';
}

/** A private JWK whose `kid` is its RFC 7638 thumbprint. */
export async function generateSigningKey(): Promise<JsonObject> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const key = await exportJWK(privateKey);
  return { kid: await calculateJwkThumbprint(key), alg: ALGORITHM, use: 'sig', ...key };
}

/** The new key signs from now on. The `keep` newest of the others stay, for what they signed. */
export async function rotateSigningKeys(keys: SigningKeys, keep: number): Promise<SigningKeys> {
  return [await generateSigningKey(), ...keys.slice(0, keep)];
}

/** The `kid` in signatures: the key's id in the domain's DID document. */
export function keyId(domain: string, key: JsonObject): string {
  return `${didOf(domain)}#${fragmentOf(String(key.kid))}`;
}

export function fragmentOf(kid: string): string {
  return kid.slice(kid.indexOf('#') + 1);
}

/** An allowlist of members, so that no private one is published. */
function publicKey({ kid, kty, crv, x, y }: JsonObject): JsonObject {
  return { kid, kty, crv, x, y, alg: ALGORITHM, use: 'sig' };
}

/** Served as `/.well-known/did.json`. */
export function didDocument(domain: string, keys: SigningKeys): JsonObject {
  const id = didOf(domain);
  const methods = keys.filter(isP256).map((key) => ({
    id: keyId(domain, key),
    type: 'JsonWebKey2020',
    controller: id,
    publicKeyJwk: publicKey(key),
  }));
  return {
    '@context': ['https://www.w3.org/ns/did/v1', 'https://w3id.org/security/suites/jws-2020/v1'],
    id,
    verificationMethod: methods,
    assertionMethod: methods.map((method) => method.id),
  };
}

/** Served at the `jku` of our A2A cards. Its ids are the ones that their signatures name. */
export function publicKeySet(domain: string, keys: SigningKeys): JsonObject {
  return { keys: keys.filter(isP256).map((key) => publicKey({ ...key, kid: keyId(domain, key) })) };
}

/** A JWS with its payload left out. */
export async function signDetached(
  payload: string,
  header: JWSHeaderParameters,
  { kty, crv, x, y, d }: JsonObject,
): Promise<{ protected: string; signature: string }> {
  const jws = await new FlattenedSign(Buffer.from(payload))
    .setProtectedHeader({ alg: ALGORITHM, ...header })
    .sign({ kty, crv, x, y, d } as JWK);
  return { protected: jws.protected ?? '', signature: jws.signature };
}
