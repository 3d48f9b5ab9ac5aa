import type { JsonObject } from '@waypost/model';
import { a2aCard, catalogEntry, catalogOf, digestOfServed } from '@waypost/testing';

export const SERVICES_PER_DOMAIN = 10;
export const CATALOG_PATH = '/.well-known/ai-catalog.json';
/** The host whose catalog holds its cards inline. */
export const INLINE_HOST = 'inline.example';

export function domainNames(count: number): string[] {
  return Array.from({ length: count }, (_, n) => `site${n}.example`);
}

export function cardPaths(): string[] {
  return Array.from({ length: SERVICES_PER_DOMAIN }, (_, n) => `/cards/agent${n}.json`);
}

export function cardOf(host: string, name: string): JsonObject {
  const skills = ['find', 'create', 'cancel'].map((verb) => ({
    id: verb,
    name: `${verb} order`,
    description: `Lets a caller ${verb} an order that was placed with ${name} at ${host}`,
    tags: ['orders', verb],
  }));
  return a2aCard(name, `https://${host}/agents/${name}`, { skills });
}

export function linkedCatalog(host: string): JsonObject {
  return catalogOf(
    cardPaths().map((path, n) =>
      catalogEntry(host, `agent${n}`, 'a2a', {
        url: `https://${host}${path}`,
        digest: digestOfServed(cardOf(host, `agent${n}`)),
      }),
    ),
  );
}

export function inlineCatalog(entries: number): JsonObject {
  return catalogOf(
    Array.from({ length: entries }, (_, n) =>
      catalogEntry(INLINE_HOST, `agent${n}`, 'a2a', { data: cardOf(INLINE_HOST, `agent${n}`) }),
    ),
  );
}
