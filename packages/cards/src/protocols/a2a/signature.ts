import { isWithinDomain, parseHttpUrl, publicLink } from '@waypost/model';
import type { JsonObject, Settings } from '@waypost/model';
import { assertionKey, didUrl, signerDomain } from '../../signing/did-web';
import {
  fetchKeys,
  headerOf,
  invalid,
  keyUnavailable,
  objectsIn,
  unchecked,
  VALID,
  verifies,
} from '../../signing/jws';
import type { Detached, FetchKeyDocument, Verdict } from '../../signing/jws';
import { didOf, fragmentOf, KEY_SET_PATH, keyId, signDetached } from '../../signing/keys';
import { possiblePayloads, sdkPayload } from './signed-payload';

/** Adds our signature, made the way that the official SDKs verify. */
export async function signA2aCard(
  card: JsonObject,
  key: JsonObject,
  { domain, publicUrl }: Settings['host'],
): Promise<JsonObject> {
  const header = { typ: 'JOSE', kid: keyId(domain, key), jku: publicLink(publicUrl, KEY_SET_PATH) };
  const signature = await signDetached(sdkPayload(card), header, key);
  return { ...card, signatures: [...objectsIn(card.signatures), signature] };
}

interface KeySource {
  url: string;
  find(document: JsonObject): JsonObject | undefined;
}

/** Verifies one of a card's signatures with a key that `domain` publishes. */
export async function verifyCardSignature(
  card: JsonObject,
  signature: JsonObject,
  { domain, fetch }: { domain: string; fetch: FetchKeyDocument },
): Promise<Verdict> {
  const { protected: encoded, signature: value } = signature;
  const jws = typeof encoded === 'string' &&
    typeof value === 'string' && { protected: encoded, signature: value };
  const header = jws && headerOf(jws);
  if (!jws || !header || typeof header.kid !== 'string') {
    return invalid('it is not a JWS whose protected header has "alg" and "kid"');
  }
  const sources = keySources(header.kid, header.jku, domain);
  const [first] = sources;
  if (!first) return unchecked(`its key is not one that ${domain} serves over HTTPS`);

  let verdict = keyUnavailable(first.url);
  for (const source of sources) {
    const document = await fetchKeys(source.url, fetch);
    const key = document && source.find(document);
    if (key) return verifyWith(key, jws, card);
    if (document) verdict = invalid(`${source.url} has no key of its "kid"`);
  }
  return verdict;
}

async function verifyWith(key: JsonObject, jws: Detached, card: JsonObject): Promise<Verdict> {
  let verdict = invalid('the card was changed after signing, or signed with another key');
  for (const { payload, coversAddress } of possiblePayloads(card)) {
    if (!(await verifies(jws, payload, key))) continue;
    if (coversAddress) return VALID;
    verdict = unchecked('it does not cover "url". List the address in "supportedInterfaces"');
  }
  return verdict;
}

function keySources(kid: string, jku: unknown, domain: string): KeySource[] {
  const isOwn = (host: string): boolean =>
    isWithinDomain(host, domain) || isWithinDomain(domain, host);
  const sources: KeySource[] = [];
  const signer = signerDomain(kid.split('#', 1)[0]);
  if (signer && isOwn(signer)) {
    sources.push({
      url: didUrl(signer),
      find: (document) => assertionKey(document, didOf(signer), kid),
    });
  }
  // A card that names no place for its key may mean the usual one.
  const named = jku ?? (signer ? undefined : `https://${domain}${KEY_SET_PATH}`);
  const keySet = typeof named === 'string' ? parseHttpUrl(named) : undefined;
  if (keySet?.protocol === 'https:' && isOwn(keySet.hostname)) {
    const find = ({ keys }: JsonObject): JsonObject | undefined =>
      objectsIn(keys).find((key) => key.kid === kid || key.kid === fragmentOf(kid));
    sources.push({ url: keySet.href, find });
  }
  return sources;
}
