import { createPrivateKey } from 'node:crypto';
import { isJsonObject } from '@waypost/model';
import type { JsonObject, SigningKeys } from '@waypost/model';
import { calculateJwkThumbprint } from 'jose';
import type { Findings } from './problems';
import { readTextFile } from './text-file';

/** Reads a JWKS or one private JWK. A key with no `kid` gets its RFC 7638 thumbprint. */
export async function readSigningKeys(file: string, findings: Findings): Promise<SigningKeys> {
  const read = await readTextFile(file);
  const keys = 'failure' in read ? read.failure : keysIn(read.text);
  if (typeof keys === 'string') {
    findings.error(['signing', 'keyFile'], 'invalid-key-file', `${keys}: ${file}`);
    return [];
  }
  return Promise.all(
    keys.map(async (key) => ({ ...key, kid: key.kid ?? (await calculateJwkThumbprint(key)) })),
  );
}

/** The keys, or what is wrong. A parser's own message would quote the secret. */
function keysIn(text: string): JsonObject[] | string {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    return `Expected a private JWK or a JWKS, not ${text.includes('-----BEGIN') ? 'PEM' : 'this text'}`;
  }
  const keys: unknown[] =
    isJsonObject(content) && Array.isArray(content.keys) ? content.keys : [content];
  if (keys.length === 0) return 'The file contains no key';
  if (keys.every(isPrivateKey)) {
    return keys[0]?.crv === 'P-256' ? keys : 'The first key signs, so it must be an EC P-256 key';
  }
  const place = keys.findIndex((key) => !isPrivateKey(key)) + 1;
  return `Key ${place} is not a private JWK, with "kty" and "d"`;
}

function isPrivateKey(key: unknown): key is JsonObject {
  if (!isJsonObject(key)) return false;
  try {
    createPrivateKey({ key, format: 'jwk' });
    return true;
  } catch {
    return false;
  }
}
