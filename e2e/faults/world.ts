import { a2aCard, catalogEntry, catalogOf, digestOfServed } from '@waypost/testing';
import fc from 'fast-check';

export const DOMAINS = Array.from({ length: 24 }, (_, n) => `site${n}.example`);
const LASTING = ['alpha', 'beta', 'gamma'];

/** Whole numbers below `limit`, the same for the same seed. */
export function seeded(seed, count, limit) {
  return fc.sample(fc.noBias(fc.nat(limit - 1)), { seed, numRuns: count });
}

/**
 * What each domain publishes in one generation. Every generation adds a service, removes one and
 * updates some, so a lost or half-made commit shows.
 */
export function publish(publisher, seed, generation) {
  const versions = seeded(seed + generation, DOMAINS.length * LASTING.length, 2);
  for (const [place, domain] of DOMAINS.entries()) {
    const entries = [...LASTING, newcomer(generation)].map((name, index) => {
      const url = `https://${domain}/cards/${name}.json`;
      const version = `1.${versions[place * LASTING.length + index] ?? 0}.0`;
      const card = a2aCard(name, `https://${domain}/agents/${name}`, { version });
      publisher.serve(url, card);
      return catalogEntry(domain, name, 'a2a', { url, digest: digestOfServed(card) });
    });
    const nested = `https://${domain}/more.json`;
    publisher.serve(nested, catalogOf(entries.slice(2)));
    publisher.serve(
      catalogUrl(domain),
      catalogOf([...entries.slice(0, 2), catalogEntry(domain, 'more', 'catalog', { url: nested })]),
    );
  }
}

export function newcomer(generation) {
  return `newcomer${generation}`;
}

export function catalogUrl(domain) {
  return `https://${domain}/.well-known/ai-catalog.json`;
}
