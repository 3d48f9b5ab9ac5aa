import { ServiceIndex } from '@waypost/matching';
import { ANONYMOUS, searchLimitViolations, routeRequestSchema } from '@waypost/model';
import type {
  Capability,
  Interface,
  RouteRequestInput,
  SearchRequest,
  ServiceRecord,
} from '@waypost/model';
import {
  addSource,
  commitCrawl,
  configuredStore,
  evidence,
  listing,
  openTestDatabase,
} from '@waypost/store/testing';
import type { GrowthCase, Trial } from '../growth-case';

const NEED = 'refund an order';
const ASKING = { caller: ANONYMOUS };

function many<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

function tool(at: number): Capability {
  return { name: `refund_${at}`, kind: 'tool', description: 'Refunds an order to its card' };
}

function iface(rest: Partial<Interface> = {}): Interface {
  return {
    protocol: 'mcp',
    endpoint: 'https://partner.example/mcp',
    protocolVersions: [],
    auth: { schemes: [] },
    features: {},
    capabilities: [tool(0)],
    ...rest,
  };
}

export function record(at: number, rest: Partial<ServiceRecord> = {}): ServiceRecord {
  const identifier = rest.identifier ?? `urn:air:partner.example:refunds-${at}`;
  return {
    ...listing(`refunds-${at}`).service,
    id: `svc_${at}`,
    identifier,
    description: 'Refunds orders',
    interfaces: [iface()],
    entries: [{ identifier, tags: ['money'] }],
    sourceId: 'partner',
    hosted: false,
    visibility: 'public',
    trust: 'domain',
    routable: true,
    health: 'up',
    interfaceHealth: {},
    revision: 1,
    createdAt: '2026-01-01T00:00:00Z',
    changedAt: '2026-01-01T00:00:00Z',
    stale: false,
    ...rest,
  };
}

function indexOf(records: ServiceRecord[]): ServiceIndex {
  const index = new ServiceIndex();
  for (const each of records) index.put(each);
  return index;
}

function route(index: ServiceIndex, rest: Partial<RouteRequestInput> = {}): unknown {
  return index.route(routeRequestSchema.parse({ need: NEED, ...rest }), ASKING);
}

function search(index: ServiceIndex, rest: Partial<SearchRequest> = {}): unknown {
  const request: SearchRequest = { text: NEED, per: 'entry', offset: 0, limit: 10, ...rest };
  const excess = searchLimitViolations(request);
  return excess.length > 0 ? excess : index.search(request, ASKING);
}

/** A caller's request, against 500 services that all match. */
function asked(
  input: string,
  usual: number,
  run: (index: ServiceIndex, size: number) => unknown,
): GrowthCase {
  const prepare = (size: number): Trial => {
    const index = indexOf(many(500, record));
    return { run: () => run(index, size) };
  };
  return { input, controlledBy: 'anonymous', usual, prepare };
}

/** A publisher's services, from indexing them to a route that none fits and a search. */
function published(
  input: string,
  usual: number,
  make: (size: number) => ServiceRecord[],
): GrowthCase {
  const prepare = (size: number): Trial => {
    const records = make(size);
    return {
      run() {
        const index = indexOf(records);
        route(index, { require: { tags: 'rare', inputModes: 'image/png' } });
        route(index, { per: 'capability', limit: 100 });
        search(index, { filter: { tags: ['rare'] } });
      },
    };
  };
  return { input, controlledBy: 'publisher', usual, prepare };
}

const pairs = <T>(count: number, make: (at: number) => [string, T]): Record<string, T> =>
  Object.fromEntries(many(count, make));

export const cases: GrowthCase[] = [
  asked('Paths of a filter, and terms of its context', 3, (index, size) =>
    search(index, {
      filter: pairs(size, (at) => [`p${at}:tier`, ['gold']]),
      context: pairs(size * 30, (at) => [`p${at}`, `https://terms.example/${at}/`]),
    }),
  ),
  asked('Values of a filter', 100, (index, size) =>
    search(index, { filter: { tags: many(size, String) } }),
  ),
  asked('Facets of an exploration', 2, (index, size) =>
    search(index, { facets: many(size, (at) => ({ field: `a.b.${at}`, limit: 20, minCount: 1 })) }),
  ),
  asked('Words of a need', 40, (index, size) =>
    route(index, { need: many(size, (at) => `refund${at.toString(36)}`).join(' ') }),
  ),
  asked('Services to exclude', 100, (index, size) =>
    route(index, { exclude: many(size, (at) => `svc_${at}`) }),
  ),
  asked('Words of a requirement', 10, (index, size) =>
    route(index, { require: { capability: many(size, String), tags: many(size, String) } }),
  ),
  asked('Candidates of a route', 50, (index, limit) => route(index, { limit })),
  published('Services that all match', 500, (size) => many(size, record)),
  published('Versions of one identifier, indexed', 500, (size) =>
    many(size, (at) =>
      record(at, { identifier: 'urn:air:partner.example:one', version: `1.${at}.0` }),
    ),
  ),
  published('Capabilities of a service, with as many tags, modes and bindings', 300, (size) => [
    record(0, {
      tags: many(size, String),
      interfaces: [
        iface({
          capabilities: many(size, tool),
          inputModes: many(size, (at) => `text/x-${at}`),
          alternates: many(size, () => ({ protocolVersions: [] })),
        }),
      ],
    }),
  ]),
  published('Outsiders named after a hosted tool', 200, (size) => [
    record(-1, {
      hosted: true,
      interfaces: [iface({ capabilities: [{ name: NEED, kind: 'tool' }] })],
    }),
    ...many(size, (at) => record(at, { name: NEED })),
  ]),
  {
    input: 'Listings of one identifier, listed with facets',
    controlledBy: 'publisher',
    usual: 200,
    async prepare(size) {
      const database = await openTestDatabase();
      const store = await configuredStore(database);
      const listings = many(size, (at) => listing('one', { version: `1.${at}.0` }));
      await commitCrawl(store, await addSource(store, 'partner.example'), evidence(listings));
      return {
        async run() {
          await store.services.list(ANONYMOUS, {}, { limit: 1000 });
          await store.services.facets(ANONYMOUS, { trust: ['domain'] });
        },
        close: () => database.close(),
      };
    },
  },
];
