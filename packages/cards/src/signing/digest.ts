import { hash } from 'node:crypto';
import type { Problem } from '@waypost/model';
import type { CatalogEntry } from '../fields/reading';
import { quote } from '../json/findings';
import { canonical, compact } from '../json/objects';

const DIGEST = /^(sha256:[\da-f]{64}|sha384:[\da-f]{96}|sha512:[\da-f]{128})$/i;

export function digestOf(content: Uint8Array | string, algorithm = 'sha256'): string {
  return `${algorithm}:${hash(algorithm, content)}`;
}

/** False too for a digest that is malformed, or weaker than SHA-256. */
export function matchesDigest(digest: string, content: Uint8Array | string): boolean {
  const wanted = digest.toLowerCase();
  return DIGEST.test(wanted) && digestOf(content, wanted.slice(0, 6)) === wanted;
}

/** RFC 8785 form, or nothing for JSON that has none: a number too large for a double. */
export function canonicalOrNothing(value: unknown): string | undefined {
  try {
    return canonical(value);
  } catch {
    return undefined;
  }
}

/** Checks an entry's digest against its inline data, or against the bytes at its URL. */
export function checkDigest(
  entry: CatalogEntry,
  bytes?: Uint8Array,
): { matches: boolean; problems: Problem[] } {
  const { digest, data, received } = entry;
  if (digest === undefined) return { matches: false, problems: [] };
  const faulty = (severity: Problem['severity'], code: string, message: string) => ({
    matches: false,
    problems: [
      compact({ severity, code, path: `${entry.path}/digest`, message, url: entry.catalogUrl }),
    ],
  });
  if (!DIGEST.test(digest)) {
    const message = `${quote(digest)} cannot be checked. Write "sha256:" and 64 hexadecimal digits.`;
    return faulty('warning', 'invalid-digest', message);
  }
  const content = data === undefined ? bytes : (canonicalOrNothing(received.data ?? data) ?? '');
  if (content === undefined) return { matches: false, problems: [] };
  if (matchesDigest(digest, content)) return { matches: true, problems: [] };
  const message = `The digest of ${quote(entry.identifier)} is not that of its card, which is ${digestOf(content)}. Publish the entry and the card together.`;
  return faulty('error', 'digest-mismatch', message);
}
