import { hasPostgres, hasRedis } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { peakMegabytesOf } from '../metrics';
import { printTable, printTargets, progress } from '../report';
import { elapsedMs, median, percentile } from '../statistics';
import { caughtUp, routeAt, seed, withCluster } from './cluster';
import { largeCatalog, sampleNeeds } from './large-catalog';
import { benchModel } from './model';
import type { BenchModel } from './model';
import { readSets } from './sets';
import type { Sets } from './sets';

const ROUNDS = 5;

type Ask = (need: string) => Promise<unknown>;

interface Served {
  services: number;
  route: Ask;
  /** The most that its matcher has held since it started. */
  peakMegabytes(): number;
}

/** Gives the work a cluster whose matcher has this many services, with all their vectors. */
function withCatalog<T>(
  sets: Sets,
  services: number,
  model: BenchModel,
  work: (served: Served) => Promise<T>,
): Promise<T> {
  return withCluster(model, async ({ waypost, store }) => {
    progress(`Storing ${services} services of 10 capabilities`);
    await seed(store, largeCatalog(sets, services), model);
    progress('Starting their matcher');
    const matcher = await waypost.define('matcher');
    await matcher.start({ until: 'alive' });
    await caughtUp(store, model);
    return work({
      services,
      route: (need) => routeAt(waypost, need),
      peakMegabytes: () => peakMegabytesOf(matcher.pid),
    });
  });
}

/**
 * For each way to ask, the best time of each need. The ways take turns, so that a busy moment of
 * the machine does not fall on one of them.
 */
async function bestTimes(needs: string[], ways: Ask[]): Promise<number[][]> {
  const best = ways.map(() => needs.map(() => Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, need] of needs.entries()) {
      for (const [way, ask] of ways.entries())
        best[way]![at] = Math.min(best[way]![at]!, await elapsedMs(() => ask(need)));
    }
  }
  return best;
}

async function compare(
  small: Served,
  large: Served,
  needs: string[],
  { embedder }: BenchModel,
): Promise<void> {
  const [embedMs = [], smallMs = [], largeMs = []] = await bestTimes(needs, [
    (need) => embedder.embedNeed(need),
    small.route,
    large.route,
  ]);
  const lessEmbedding = (times: number[]): number =>
    median(times.map((ms, at) => ms - embedMs[at]!));
  const row = (served: Served, times: number[]): Record<string, number> => ({
    capabilities: served.services * 10,
    'route p50 ms': median(times),
    'route p95 ms': percentile(times, 0.95),
    'p50 ms, less embedding the need': lessEmbedding(times),
    "matcher's peak MB": served.peakMegabytes(),
  });
  printTable('Routes over HTTP, through the match queue', [
    row(small, smallMs),
    row(large, largeMs),
  ]);
  printTargets([
    { measure: 'route, large ÷ small', value: median(largeMs) / median(smallMs), atMost: 2.5 },
    {
      measure: 'the same, less embedding the need',
      value: lessEmbedding(largeMs) / lessEmbedding(smallMs),
      atMost: 2.5,
    },
    { measure: "large matcher's peak MB", value: large.peakMegabytes(), atMost: 4000 },
  ]);
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const sets = readSets();
  if (!sets) return;
  const model = await benchModel();
  if (model && hasPostgres() && hasRedis()) {
    const needs = sampleNeeds(sets, quick ? 30 : 120);
    const size = quick ? 100 : 10_000;
    await withCatalog(sets, size, model, (small) =>
      withCatalog(sets, size * 10, model, (large) => compare(small, large, needs, model)),
    );
  } else console.log('\nSkipped: it needs the model, PostgreSQL and Redis.');
  await model?.embedder.close();
}
