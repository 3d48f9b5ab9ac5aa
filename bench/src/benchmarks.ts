import type { Benchmark } from './benchmark';

export const BENCHMARKS: Benchmark[] = [
  {
    name: 'catalog',
    summary: 'Serving the catalog, beside node:http and nginx',
    load: () => import('./serving/catalog'),
  },
  {
    name: 'catalog-busy',
    summary: "The catalog's latency while its process crawls and embeds",
    load: () => import('./serving/busy'),
  },
  {
    name: 'overload',
    summary: 'Load shedding and memory under a flood of routing requests',
    load: () => import('./serving/overload'),
  },
  {
    name: 'rest',
    summary: 'The CPU time and memory of an embedded server that only watches 50 MCP servers',
    load: () => import('./rest/rest'),
  },
  {
    name: 'proxy',
    summary: 'Proxied calls beside a bare Fastify reply-from proxy, and 1,000 open streams',
    load: () => import('./proxy/proxy'),
  },
  {
    name: 'call-tool',
    summary:
      'The CPU time and the upstream requests of a warm call_tool and of a toolset, on 50 servers',
    load: () => import('./proxy/call-tool'),
  },
  {
    name: 'matching-quality',
    summary: 'Ranking and no-match on three public sets',
    load: () => import('./matching/quality'),
  },
  {
    name: 'matching-decisions',
    summary: 'Whole decisions on short needs: how often they are right, and how often sure',
    load: () => import('./matching/decisions'),
  },
  {
    name: 'matching-speed',
    summary: 'Routing among 10,000 services, beside MiniSearch',
    load: () => import('./matching/speed'),
  },
  {
    name: 'matching-scale',
    summary: 'Routing among a million capabilities, beside a tenth of that',
    load: () => import('./matching/scale'),
  },
  {
    name: 'matching-backlog',
    summary: 'Embedding new services with one matcher, and with two',
    load: () => import('./matching/backlog'),
  },
  {
    name: 'search-cost',
    summary: 'Searches among 50,000 services that all match, as multiples of a route',
    load: () => import('./matching/search-cost'),
  },
  {
    name: 'crawl',
    summary: 'Crawling 1,000 and 10,000 domains, beside a bare undici loop',
    load: () => import('./crawl/crawl'),
  },
  {
    name: 'kubernetes',
    summary: 'Listing 200 and 2,000 annotated Services, and the cost of a change to one',
    load: () => import('./providers/kubernetes'),
  },
  {
    name: 'growth',
    summary:
      'CPU and memory for each input that others control, at its usual size and ten times that',
    load: () => import('./growth/growth'),
  },
];
