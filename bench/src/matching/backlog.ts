import { hasPostgres, hasRedis } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { scrape } from '../metrics';
import { printTable, printTargets, progress } from '../report';
import { elapsedMs } from '../statistics';
import { caughtUp, seed, withCluster } from './cluster';
import { largeCatalog } from './large-catalog';
import type { MadeService } from './large-catalog';
import { benchModel } from './model';
import type { BenchModel } from './model';
import { readSets } from './sets';

interface BacklogFigures {
  seconds: number;
  /** How many texts each matcher embedded. */
  texts: number[];
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The matchers are running before the services arrive, so the time has no start in it. */
function embedWith(
  matcherCount: number,
  services: MadeService[],
  model: BenchModel,
): Promise<BacklogFigures> {
  progress(`Embedding ${services.length} services with ${matcherCount} matchers`);
  return withCluster(model, async ({ waypost, store }) => {
    const matchers = [];
    for (let n = 0; n < matcherCount; n++) matchers.push(await waypost.define('matcher'));
    await Promise.all(matchers.map((matcher) => matcher.start()));
    await caughtUp(store, model);
    const ms = await elapsedMs(async () => {
      await seed(store, services);
      await caughtUp(store, model);
    });
    const metrics = await Promise.all(matchers.map(scrape));
    return {
      seconds: ms / 1000,
      texts: metrics.map((read) => read('waypost_matcher_embedded_texts_total')),
    };
  });
}

async function compare(services: MadeService[], model: BenchModel): Promise<void> {
  const one = await embedWith(1, services, model);
  const two = await embedWith(2, services, model);
  printTable(
    `Embedding ${services.length} new services`,
    [one, two].map(({ seconds, texts }) => ({
      matchers: texts.length,
      seconds,
      'texts embedded by each': texts.join(', '),
    })),
  );
  printTargets([
    {
      measure: 'smaller share of two matchers',
      value: Math.min(...two.texts) / sum(two.texts),
      atLeast: 0.4,
    },
    { measure: 'texts embedded twice', value: sum(two.texts) - sum(one.texts), atMost: 0 },
  ]);
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const sets = readSets();
  if (!sets) return;
  const model = await benchModel();
  if (model && hasPostgres() && hasRedis())
    await compare(largeCatalog(sets, quick ? 100 : 500), model);
  else console.log('\nSkipped: it needs the model, PostgreSQL and Redis.');
  await model?.embedder.close();
}
