import { ServiceIndex } from '@waypost/matching';
import { ANONYMOUS, MOST_SEARCH_HITS, routeRequestSchema } from '@waypost/model';
import type { Requirements, SearchRequest, ServiceRecord } from '@waypost/model';
import type { BenchmarkOptions } from '../benchmark';
import { record } from '../growth/cases/search';
import { printTable, printTargets, progress } from '../report';

const NEED = 'refund an order';
const ASKING = { caller: ANONYMOUS };
const ROUNDS = 15;
const MOST_ROUTES = 3;

/** Every service matches the need. A few are hosted, so that imitations are looked for. */
function shop(at: number): ServiceRecord {
  const identifier = `urn:air:partner.example:shop-${at}`;
  const tags = ['money', `region-${at % 40}`, `shop-${at % 5000}`];
  const description = `Refunds an order for shop ${at % 97}`;
  const entries = [{ identifier, tags }];
  return record(at, { identifier, description, tags, entries, hosted: at < 5 });
}

/** What each door asks of the index. `round` varies the values, so that no answer can be reused. */
function requestsOf(index: ServiceIndex): Record<string, (round: number) => unknown> {
  const route = (require: Requirements = {}): unknown =>
    index.route(routeRequestSchema.parse({ need: NEED, require }), ASKING);
  const search = (rest: Partial<SearchRequest>): unknown =>
    index.search({ text: NEED, per: 'entry', offset: 0, limit: 10, ...rest }, ASKING);
  const services = { per: 'service', includeNear: true, listing: { currentOnly: true } } as const;
  const list = (rest: Partial<SearchRequest> = {}): unknown =>
    search({ ...services, named: ['svc_77'], omit: 'entry', limit: 50, ...rest });
  const counted = { limit: 0, bestIds: MOST_SEARCH_HITS };
  const where = { protocol: 'mcp', tag: 'money' };
  return {
    Route: () => route(),
    'Route that no service fits': (round) => route({ tags: `rare-${round}` }),
    'ARD search': () => search({}),
    'ARD search, filtered': (round) => search({ filter: { tags: ['money', `rare-${round}`] } }),
    'ARD search, by a path that is new': (round) => search({ filter: { [`new${round}`]: ['a'] } }),
    'MCP search_services': () => search({ ...services, filter: { protocol: ['mcp'] } }),
    '/services?q=': () => list(),
    '/services?q=, filtered': () => list({ where }),
    '/services?q=, facets': () => list({ bestIds: MOST_SEARCH_HITS }),
    '/services?q=, filtered, facets': () => [
      list({ where, bestIds: MOST_SEARCH_HITS }),
      list(counted),
    ],
  };
}

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const size = quick ? 5000 : 50_000;
  progress(`Indexing ${size} services`);
  const index = new ServiceIndex();
  for (let at = 0; at < size; at++) index.put(shop(at));
  const requests = Object.entries(requestsOf(index));
  // The requests take turns, so that a busy moment slows them all alike.
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    requests.map(([, ask]) => cpuMs(() => ask(round))),
  );
  const median = (at: number): number =>
    rounds.map((costs) => costs[at]!).sort((a, b) => a - b)[ROUNDS >> 1]!;
  const rows = requests.map(([request], at) => ({
    request,
    'first, CPU ms': rounds[0]![at]!,
    'median, CPU ms': median(at),
    routes: median(at) / median(0),
  }));
  printTable(`Among ${size} services that all match`, rows);
  printTargets(
    rows
      .slice(1)
      .map(({ request, routes }) => ({ measure: request, value: routes, atMost: MOST_ROUTES })),
  );
}
