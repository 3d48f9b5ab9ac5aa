import { hasPostgres, hasRedis } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import type { Cell, Target } from '../report';
import { median, percentile } from '../statistics';
import { miniSearchFigures, waypostFigures } from './in-process';
import type { IndexFigures } from './in-process';
import { largeCatalog, sampleNeeds } from './large-catalog';
import type { MadeService } from './large-catalog';
import { benchModel } from './model';
import type { BenchModel } from './model';
import { serverFigures } from './over-http';
import { readSets } from './sets';

/** A third of the 1.8 times MiniSearch's build that a restart took when this target was set. */
const RESTART_TARGET = 0.6;

function timeCells(times: number[]): Record<string, Cell> {
  return { 'p50 ms': median(times), 'p95 ms': percentile(times, 0.95) };
}

function indexRow(
  index: string,
  { buildMs, megabytes, queryMs }: IndexFigures,
): Record<string, Cell> {
  return { index, 'build s': buildMs / 1000, MB: megabytes, ...timeCells(queryMs) };
}

async function compareIndexes(
  services: MadeService[],
  needs: string[],
  miniSearch: IndexFigures,
  model?: BenchModel,
): Promise<Target[]> {
  const { lexical, hybrid } = await waypostFigures(services, needs, model?.remembering);
  printTable(`The index alone, ${services.length} services`, [
    indexRow('MiniSearch', miniSearch),
    indexRow('Waypost, lexical', lexical),
    ...(hybrid
      ? [
          {
            ...indexRow('Waypost, hybrid, need already embedded', hybrid),
            'shortlist recall': hybrid.agreement,
          },
        ]
      : []),
  ]);
  return [
    {
      measure: 'lexical query, times faster than MiniSearch',
      value: median(miniSearch.queryMs) / median(lexical.queryMs),
      atLeast: 10,
    },
  ];
}

async function measureServer(
  services: MadeService[],
  needs: string[],
  miniSearch: IndexFigures,
  model?: BenchModel,
): Promise<Target[]> {
  const { embedMs, directMs, queuedMs, changeMs, matcherMegabytes, restart } = await serverFigures(
    services,
    needs,
    model,
  );
  printTable(`The running server, ${services.length} services`, [
    ...(embedMs ? [{ step: 'embedding the need alone', ...timeCells(embedMs) }] : []),
    { step: 'route over HTTP, matcher in the same process', ...timeCells(directMs) },
    { step: 'route over HTTP, through the match queue', ...timeCells(queuedMs) },
    { step: 'from a commit until it is routed to', ...timeCells(changeMs) },
  ]);
  printTable('A restarted matcher', [
    {
      'answers after s': restart.answeringMs / 1000,
      'all vectors after s': restart.settledMs / 1000,
      'texts embedded': restart.embeddedTexts,
      'resident MB': matcherMegabytes,
    },
  ]);
  const overEmbedding = Object.entries({
    'same process': directMs,
    'match queue': queuedMs,
  }).flatMap(([way, times]) =>
    embedMs
      ? [
          {
            measure: `route ÷ embedding, ${way}`,
            value: median(times) / median(embedMs),
            atMost: 4,
          },
        ]
      : [],
  );
  return [
    ...overEmbedding,
    { measure: "matcher's resident MB", value: matcherMegabytes, atMost: 1000 },
    { measure: 'slowest change, ms', value: Math.max(...changeMs), atMost: 2000 },
    {
      measure: "restart ÷ MiniSearch's build",
      value: restart.answeringMs / miniSearch.buildMs,
      atMost: RESTART_TARGET,
    },
    { measure: 'texts embedded by a restart', value: restart.embeddedTexts, atMost: 0 },
  ];
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const sets = readSets();
  if (!sets) return;
  const model = await benchModel();
  const needs = sampleNeeds(sets, quick ? 30 : 120);
  let targets: Target[] = [];
  for (const size of quick ? [100] : [1000, 10_000]) {
    progress(`Measuring at ${size} services of 10 capabilities`);
    const services = largeCatalog(sets, size);
    // The real embeddings are made first, so that they count in no index's memory.
    for (const text of services.flatMap(({ origins }) => origins))
      await model?.remembering.embedPassage(text);
    const miniSearch = await miniSearchFigures(services, needs);
    targets = await compareIndexes(services, needs, miniSearch, model);
    if (hasPostgres() && hasRedis())
      targets.push(...(await measureServer(services, needs, miniSearch, model)));
    else console.log('\nThe running server is skipped: it needs PostgreSQL and Redis.');
  }
  await model?.embedder.close();
  printTargets(targets);
}
