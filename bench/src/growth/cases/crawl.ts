import { reportDocument, writeCatalog } from '@waypost/cards';
import { boundDifferences, diffServices, MAX_CHANGE_BYTES } from '@waypost/catalog';
import { MemoryCache, resolveSource } from '@waypost/discovery';
import type { Capability, Listing, Publication, Service } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import {
  addSource,
  commitCrawl,
  configuredStore,
  evidence,
  listing,
  openTestDatabase,
  SETTINGS,
} from '@waypost/store/testing';
import { a2aCard, catalogEntry, catalogOf, startPublisher } from '@waypost/testing';
import type { Publisher } from '@waypost/testing';
import type { GrowthCase, Trial } from '../growth-case';

const DOMAIN = 'partner.example';
const CATALOG = `https://${DOMAIN}/.well-known/ai-catalog.json`;
const CARD = `https://${DOMAIN}/card.json`;
const ENDPOINT = `https://${DOMAIN}/a2a`;

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

async function crawling(serve: (site: Publisher) => void): Promise<Trial> {
  const site = await startPublisher();
  serve(site);
  const settings = { network: site.network(), limits: SETTINGS.limits };
  const outbound = new Outbound({ settings: () => settings, version: '0', env: {} });
  return {
    async run() {
      const options = { outbound, cache: new MemoryCache() };
      const { outcome } = await resolveSource({ url: CATALOG, namedBy: 'caller' }, options);
      if (outcome !== 'read') throw new Error(`The crawl ended as ${outcome}`);
    },
    close: () => Promise.all([outbound.close(), site.stop()]),
  };
}

function crawlingInline(size: number, more: (index: number) => object): Promise<Trial> {
  const data = a2aCard('agent', ENDPOINT);
  const entries = times(size, (index) => ({
    ...catalogEntry(DOMAIN, 'agent', 'a2a', { data }),
    ...more(index),
  }));
  return crawling((site) => site.serve(CATALOG, catalogOf(entries)));
}

/** A first commit, and one in which every listing has changed. */
async function committing(listings: (round: number) => Listing[]): Promise<Trial> {
  const database = await openTestDatabase();
  const store = await configuredStore(database);
  const id = await addSource(store, DOMAIN);
  const rounds = times(2, (round) => evidence(listings(round)));
  return {
    once: true,
    async run() {
      for (const found of rounds) await commitCrawl(store, id, found);
    },
    close: () => database.close(),
  };
}

function validating(document: unknown): Trial {
  const bytes = Buffer.from(JSON.stringify(document));
  return { run: () => reportDocument(bytes) };
}

function serviceWith(capabilities: Capability[]): Service {
  const iface = { protocol: 'mcp', protocolVersions: [], auth: { schemes: [] }, features: {} };
  return listing('server', { interfaces: [{ ...iface, capabilities }] }).service;
}

function writing(count: number, description: string): Trial {
  const publications = (): Publication[] =>
    times(count, (index) => ({
      entries: [{ ...catalogEntry(DOMAIN, `s${index}`, 'a2a', { url: CARD }), description }],
      cards: { ai: '{}', a2a: `{"description":"${description}"}` },
    }));
  return { run: () => writeCatalog(publications(), { settings: SETTINGS, inline: true }) };
}

export const cases: GrowthCase[] = [
  {
    input: 'Crawl: versions of one identifier',
    controlledBy: 'publisher',
    usual: 2000,
    prepare: (size) => crawlingInline(size, (index) => ({ version: `1.${index}.0` })),
  },
  {
    input: 'Crawl: repeats of one entry',
    controlledBy: 'publisher',
    usual: 1000,
    prepare: (size) => crawlingInline(size, (index) => ({ tags: [`tag-${index}`] })),
  },
  {
    input: 'Crawl: services at one endpoint',
    controlledBy: 'publisher',
    usual: 1000,
    prepare: (size) =>
      crawlingInline(size, (index) => ({ identifier: `urn:air:${DOMAIN}:s${index}` })),
  },
  {
    input: 'Crawl: entries that share a 200 KB card',
    controlledBy: 'publisher',
    usual: 500,
    prepare: (size) =>
      crawling((site) => {
        site.serve(CARD, a2aCard('agent', ENDPOINT, { description: 'x'.repeat(200_000) }));
        site.serve(
          CATALOG,
          catalogOf(
            times(size, (index) => catalogEntry(DOMAIN, `s${index}`, 'a2a', { url: CARD })),
          ),
        );
      }),
  },
  {
    input: 'Crawl: inline catalogs',
    controlledBy: 'publisher',
    usual: 500,
    prepare: (size) =>
      crawling((site) => {
        const nested = (index: number): object =>
          catalogOf([
            catalogEntry(DOMAIN, `s${index}`, 'a2a', { data: a2aCard(`s${index}`, ENDPOINT) }),
          ]);
        site.serve(
          CATALOG,
          catalogOf(
            times(size, (index) =>
              catalogEntry(DOMAIN, `c${index}`, 'catalog', { data: nested(index) }),
            ),
          ),
        );
      }),
  },
  {
    input: 'Crawl: rules in robots.txt',
    controlledBy: 'publisher',
    usual: 500,
    prepare: (size) =>
      crawling((site) => {
        site.serve(
          '/robots.txt',
          `User-agent: *\n${times(size, (index) => `Disallow: /*x${index}\n`).join('')}`,
        );
        site.serveAgents(
          DOMAIN,
          times(20, (index) => `s${index}`),
        );
      }),
  },
  {
    input: 'Commit: versions of one identifier',
    controlledBy: 'publisher',
    usual: 2000,
    prepare: (size) =>
      committing((round) =>
        times(size, (index) => listing('agent', { version: `${round}.${index}.0` })),
      ),
  },
  {
    input: 'Commit: services of one source',
    controlledBy: 'publisher',
    usual: 500,
    prepare: (size) =>
      committing((round) =>
        times(size, (index) => listing(`s${index}`, { description: `${round}` })),
      ),
  },
  {
    input: 'Differences: capabilities of one name',
    controlledBy: 'publisher',
    usual: 1000,
    prepare(size) {
      const saying = (description: string): Service =>
        serviceWith(times(size, () => ({ name: 'same', kind: 'skill', description })));
      const [before, after] = [saying('before'), saying('after')];
      return { run: () => boundDifferences(diffServices(before, after), MAX_CHANGE_BYTES) };
    },
  },
  {
    input: 'Validate: faulty skills in a card',
    controlledBy: 'signed-in',
    usual: 2000,
    prepare: (size) =>
      validating(
        a2aCard('agent', ENDPOINT, { skills: times(size, () => ({ tags: [{}], examples: 1 })) }),
      ),
  },
  {
    input: 'Validate: faults under one long name',
    controlledBy: 'signed-in',
    usual: 10_000,
    prepare: (size) =>
      validating(
        a2aCard('agent', ENDPOINT, {
          skills: { ['x'.repeat(size)]: { tags: times(size, () => 0) } },
        }),
      ),
  },
  {
    input: 'Validate: variables in an address',
    controlledBy: 'signed-in',
    usual: 200,
    prepare(size) {
      const variables = Object.fromEntries(times(100 * size, (index) => [`v${index}`, '']));
      const url = `https://${DOMAIN}/${'{v}'.repeat(size)}`;
      return validating({ name: 'a/b', remotes: [{ type: 'sse', url, variables }] });
    },
  },
  {
    input: "Catalog: a team's services",
    controlledBy: 'team',
    usual: 500,
    prepare: (size) => writing(size, 'Refunds orders'),
  },
  {
    input: "Catalog: characters in a service's description",
    controlledBy: 'team',
    usual: 100_000,
    prepare: (size) => writing(6, 'x'.repeat(size)),
  },
];
