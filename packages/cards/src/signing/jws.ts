import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { decodeProtectedHeader, flattenedVerify } from 'jose';
import type { JWK } from 'jose';
import { parseJson } from '../json/parse';

/** Gives the bytes at a key document's URL, or nothing when they cannot be had. */
export type FetchKeyDocument = (url: string) => Promise<Uint8Array | undefined>;

/** The result of checking one signature. `unchecked` is neither valid nor invalid. */
export type Verdict =
  | { outcome: 'valid' }
  | { outcome: 'invalid' | 'unchecked' | 'key-unavailable'; reason: string };

export interface Detached {
  protected: string;
  signature: string;
}

const ASYMMETRIC = [
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
];

export const VALID: Verdict = { outcome: 'valid' };

export function invalid(reason: string): Verdict {
  return { outcome: 'invalid', reason };
}

export function unchecked(reason: string): Verdict {
  return { outcome: 'unchecked', reason };
}

export function keyUnavailable(url: string): Verdict {
  return { outcome: 'key-unavailable', reason: `its key could not be read from ${url}` };
}

export function headerOf(jws: Detached): JsonObject | undefined {
  try {
    return decodeProtectedHeader(jws);
  } catch {
    return undefined;
  }
}

export async function verifies(jws: Detached, payload: string, key: JsonObject): Promise<boolean> {
  const encoded = Buffer.from(payload).toString('base64url');
  try {
    // jose freezes the key that it is given.
    await flattenedVerify({ ...jws, payload: encoded }, { ...key } as JWK, {
      algorithms: ASYMMETRIC,
    });
    return true;
  } catch {
    return false;
  }
}

/** Every entry of a signed catalog asks for the same document. */
const parsedKeys = new WeakMap<Uint8Array, ReturnType<typeof parseJson>>();

export async function fetchKeys(
  url: string,
  fetch: FetchKeyDocument,
): Promise<JsonObject | undefined> {
  const bytes = await fetch(url);
  if (!bytes) return undefined;
  const parsed = parsedKeys.get(bytes) ?? parseJson(bytes);
  parsedKeys.set(bytes, parsed);
  return 'json' in parsed && isJsonObject(parsed.json) ? parsed.json : undefined;
}

export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

export function isSigned({ signatures }: JsonObject): boolean {
  return Array.isArray(signatures) && signatures.length > 0;
}
