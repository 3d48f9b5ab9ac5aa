import type { Benchmark } from './benchmark';

export const BENCHMARKS: Benchmark[] = [
  { name: 'catalog', summary: 'Serving the catalog, beside node:http and nginx', load: () => import('./serving/catalog') },
  { name: 'catalog-busy', summary: "The catalog's latency while its process crawls and embeds", load: () => import('./serving/busy') },
  { name: 'overload', summary: 'Load shedding and memory under a flood of routing requests', load: () => import('./serving/overload') },
];
