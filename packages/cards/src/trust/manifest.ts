import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { CatalogEntry } from '../fields/reading';
import { canonical, compact, without } from '../json/objects';
import { assertionKey, didUrl, signerDomain } from '../signing/did-web';
import { canonicalOrNothing } from '../signing/digest';
import {
  fetchKeys,
  headerOf,
  invalid,
  keyUnavailable,
  unchecked,
  VALID,
  verifies,
} from '../signing/jws';
import type { FetchKeyDocument, Verdict } from '../signing/jws';
import { ALGORITHM, didOf, isP256, keyId, signDetached } from '../signing/keys';

const PROFILE = 'did-web-v1';
const TYPE = 'ai-catalog-trust-manifest+jws';
const FORBIDDEN_HEADERS = ['b64', 'jku', 'jwk', 'x5u', 'x5c', 'crit'];
const SUBJECT = ['identifier', 'type', 'digest', 'version'];
const CLOCK_SKEW_MS = 5 * 60_000;

/** The trust manifest by which `domain` vouches for an entry and its card. */
export async function signManifest(
  { identifier, type, digest, version }: JsonObject,
  { domain, key, issuedAt }: { domain: string; key: JsonObject; issuedAt: string },
): Promise<JsonObject> {
  const signer = didOf(domain);
  const signature = { signer, profile: PROFILE, issuedAt };
  const manifest = {
    contributor: signer,
    subject: compact({ identifier, type, digest, version }),
    signature,
  };
  const jws = await signDetached(canonical(manifest), { typ: TYPE, kid: keyId(domain, key) }, key);
  return { ...manifest, signature: { ...signature, jws: `${jws.protected}..${jws.signature}` } };
}

/** Verifies a signed manifest by the did-web-v1 profile, all but the artifact's own digest. */
export async function verifyManifest(
  manifest: JsonObject,
  entry: CatalogEntry,
  { fetch, now }: { fetch: FetchKeyDocument; now: number },
): Promise<Verdict> {
  const { signature } = manifest;
  if (!isJsonObject(signature) || signature.profile !== PROFILE) {
    return unchecked(`Waypost verifies only the profile ${PROFILE}`);
  }
  const domain = signerDomain(signature.signer);
  if (domain === undefined) return invalid('its signer is not did:web: and a plain domain');
  const signer = didOf(domain);
  const fault = subjectError(manifest, signer, entry) ?? timeError(signature, now);
  if (fault) return invalid(fault);

  const parts = typeof signature.jws === 'string' && /^([\w-]+)\.\.([\w-]+)$/.exec(signature.jws);
  const jws = parts && { protected: parts[1] ?? '', signature: parts[2] ?? '' };
  const header = jws && headerOf(jws);
  if (!jws || !header) return invalid('its "jws" is not a JWS with a detached payload');
  const { kid } = header;
  if (typeof kid !== 'string' || !kid.startsWith(`${signer}#`) || !fitsProfile(header)) {
    return invalid(
      `its header needs alg ${ALGORITHM}, typ ${TYPE}, a kid of the signer, and no other key`,
    );
  }

  const document = await fetchKeys(didUrl(domain), fetch);
  if (!document) return keyUnavailable(didUrl(domain));
  const key = assertionKey(document, signer, kid);
  if (!key || !isP256(key)) return invalid("the signer's did.json has no such P-256 assertion key");
  const signed = {
    ...without(manifest, 'additionalSignatures'),
    signature: without(signature, 'jws'),
  };
  const payload = canonicalOrNothing(signed);
  return payload !== undefined && (await verifies(jws, payload, key))
    ? VALID
    : invalid('the manifest was changed after signing, or signed with another key');
}

function fitsProfile(header: JsonObject): boolean {
  return (
    header.alg === ALGORITHM &&
    header.typ === TYPE &&
    !FORBIDDEN_HEADERS.some((name) => name in header)
  );
}

function subjectError(
  manifest: JsonObject,
  signer: string,
  entry: CatalogEntry,
): string | undefined {
  if (entry.ambiguous) return 'its catalog repeats a member name';
  if (manifest.contributor !== signer) return 'its signer is not its contributor';
  const subject = isJsonObject(manifest.subject) ? manifest.subject : {};
  const { received, identifier, version, digest } = entry;
  // What was read leniently must be what was signed, not only the member with the exact name.
  const read: JsonObject = {
    identifier,
    type: received.type ?? null,
    digest: digest ?? null,
    version,
  };
  const differing = SUBJECT.find((name) => subject[name] !== read[name]);
  if (differing) return `its subject's "${differing}" is not the entry's`;
  return digest === undefined ? 'its entry has no digest' : undefined;
}

function timeError({ issuedAt, expiresAt }: JsonObject, now: number): string | undefined {
  const time = (value: unknown): number => (typeof value === 'string' ? Date.parse(value) : NaN);
  const issued = time(issuedAt);
  const expires = expiresAt === undefined ? Infinity : time(expiresAt);
  if (!(issued < expires)) return 'it needs an "issuedAt" time, before any "expiresAt"';
  if (issued > now + CLOCK_SKEW_MS) return 'it is issued in the future';
  return expires <= now ? 'it has expired' : undefined;
}
