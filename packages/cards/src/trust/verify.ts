import {
  identifierDomain,
  identifierKey,
  isJsonObject,
  isWithinDomain,
  parseHttpUrl,
} from '@waypost/model';
import type { JsonObject, Problem } from '@waypost/model';
import type { CatalogEntry, Reading } from '../fields/reading';
import { compact, storableText } from '../json/objects';
import { asReceived } from '../json/sanitize';
import { findProtocol } from '../protocols';
import { checkDigest } from '../signing/digest';
import { invalid, unchecked } from '../signing/jws';
import type { FetchKeyDocument, Verdict } from '../signing/jws';
import { didOf } from '../signing/keys';
import { verifyManifest } from './manifest';

/** Each may cost a request and several hashes of the card. */
const MAX_SIGNATURES = 8;

export interface VerifyInput {
  /** The entry that lists it, if any. */
  entry?: CatalogEntry;
  /** What lies at the entry's URL. Inline data needs none. */
  bytes?: Uint8Array;
  reading?: Reading;
  /** The card's address, after redirects. */
  url?: string;
  now?: Date;
}

interface Checked {
  verdict: Verdict;
  path: string;
  url: string | undefined;
}

/**
 * Checks an entry's digest, its trust manifests and its card's signatures. `signed` means that
 * the identifier's own domain signed it, and that no digest of it is wrong.
 */
export async function verifyDocument(
  input: VerifyInput,
  fetch: FetchKeyDocument,
): Promise<{ signed: boolean; problems: Problem[] }> {
  const digest = input.entry ? checkDigest(input.entry, input.bytes) : undefined;
  const manifests = await checkManifests(input, fetch);
  const signatures = await checkSignatures(input, fetch);
  const has = (checks: Checked[], outcome: Verdict['outcome']): boolean =>
    checks.some(({ verdict }) => verdict.outcome === outcome);
  // Beside a valid one of its kind, a bad signature is most often by a key that was retired.
  const refuted = [manifests, signatures].some(
    (checks) => has(checks, 'invalid') && !has(checks, 'valid'),
  );
  const proven = (has(manifests, 'valid') && digest?.matches === true) || has(signatures, 'valid');
  const problems = digest?.problems ?? [];
  return {
    signed: proven && !refuted && problems.length === 0,
    problems: [...problems, ...[...manifests, ...signatures].flatMap(problemOf)],
  };
}

/** Only the publisher's own manifests count. Another's is an endorsement, and is not followed. */
async function checkManifests(
  { entry, now }: VerifyInput,
  fetch: FetchKeyDocument,
): Promise<Checked[]> {
  if (!entry) return [];
  const { trustManifests, trustManifest } = entry.received;
  const url = entry.catalogUrl;
  if (!Array.isArray(trustManifests)) {
    if (!isJsonObject(trustManifest) || trustManifest.signature === undefined) return [];
    const verdict = unchecked('it is from an earlier draft. Sign it under "trustManifests"');
    return [{ verdict, path: `${entry.path}/trustManifest/signature`, url }];
  }
  const isAir = identifierKey(entry.identifier).startsWith('urn:air:');
  const publisher = isAir && didOf(identifierDomain(entry.identifier) ?? '');
  const isOwn = ({ contributor, signature }: JsonObject): boolean =>
    signature !== undefined && publisher === contributor;
  const own = indexed(trustManifests).filter(([, manifest]) => isOwn(manifest));
  const checks = own.slice(0, MAX_SIGNATURES).map(async ([index, manifest]) => ({
    verdict: await verifyManifest(manifest, entry, { fetch, now: now?.getTime() ?? Date.now() }),
    path: `${entry.path}/trustManifests/${index}/signature`,
    url,
  }));
  return Promise.all(checks);
}

async function checkSignatures(
  { entry, reading, url }: VerifyInput,
  fetch: FetchKeyDocument,
): Promise<Checked[]> {
  if (!reading?.kind) return [];
  const signatures = findProtocol(reading.kind)?.signatures;
  if (!signatures) return [];
  const card = asReceived(reading.json);
  if (!Array.isArray(card.signatures)) return [];
  const inline = entry?.data !== undefined;
  const domain = identifierDomain(entry?.identifier ?? url ?? '');

  // A card does not name its identifier, so anyone could list a signed one under another's name.
  const lister = parseHttpUrl((entry ? entry.catalogUrl : url) ?? '')?.hostname;
  const verify = async (signature: JsonObject): Promise<Verdict> => {
    if (reading.ambiguous) return invalid('its document repeats a member name');
    if (!domain || !lister || !isWithinDomain(lister, domain)) {
      return unchecked("the card is not listed by its identifier's domain");
    }
    return signatures.verify(card, signature, { domain, fetch });
  };
  const checks = indexed(card.signatures)
    .slice(0, MAX_SIGNATURES)
    .map(async ([index, signature]) => ({
      verdict: await verify(signature),
      path: `${inline ? `${entry.path}/data` : ''}/signatures/${index}`,
      url: inline ? entry.catalogUrl : (url ?? entry?.url),
    }));
  return Promise.all(checks);
}

function indexed(list: unknown[]): [number, JsonObject][] {
  return [...list.entries()].filter((pair): pair is [number, JsonObject] => isJsonObject(pair[1]));
}

function problemOf({ verdict, path, url }: Checked): Problem[] {
  if (verdict.outcome === 'valid') return [];
  const bad = verdict.outcome === 'invalid';
  const codes = {
    invalid: 'bad-signature',
    unchecked: 'unchecked-signature',
    'key-unavailable': 'key-unavailable',
  };
  const message = `This signature ${bad ? 'is not valid' : 'does not count'}: ${verdict.reason}.`;
  const severity = bad ? 'error' : 'warning';
  return [
    compact({ severity, code: codes[verdict.outcome], path, message: storableText(message), url }),
  ];
}
