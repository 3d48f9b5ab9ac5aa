import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import type { Target } from '../report';
import type { Embedding } from './catalog';
import { abstention, rankingQuality } from './evaluate';
import { benchModel } from './model';
import { readSets } from './sets';
import type { LabelledSet, Sets } from './sets';

const TARGETS = {
  lexical: {
    'toole single': 0.55,
    'toole multi': 0.53,
    livemcp: 0.7,
    toolbench: 0.85,
    auroc: 0.79,
  },
  hybrid: { 'toole single': 0.7, 'toole multi': 0.64, livemcp: 0.78, toolbench: 0.89, auroc: 0.86 },
};

function sampled({ services, queries }: LabelledSet): LabelledSet {
  return { services, queries: queries.filter((_, at) => at % 9 === 0) };
}

async function measure(
  ranking: keyof typeof TARGETS,
  title: string,
  sets: Sets,
  model?: Embedding,
): Promise<Target[]> {
  progress(`Ranking with ${title}`);
  const qualities = Object.entries(await rankingQuality(sets, model));
  printTable(
    `Ranking, ${title}`,
    qualities.map(([set, { ndcg, halves, recall1, recall5, capabilityNdcg }]) => ({
      set,
      'nDCG@5': ndcg,
      'even queries': halves[0],
      'odd queries': halves[1],
      'recall@1': recall1,
      'recall@5': recall5,
      'capability nDCG@5': capabilityNdcg ?? '',
    })),
  );
  const abstentions = await abstention(sets, model);
  printTable(
    `No match, ${title}`,
    Object.values(abstentions).map(({ catalog, auroc, matched, refused }) => ({
      catalog,
      AUROC: auroc,
      'needs matched': matched,
      'general questions refused': refused,
    })),
  );
  const targets: Record<string, number> = TARGETS[ranking];
  return [
    ...qualities.map(([set, { ndcg }]) => ({
      measure: `${ranking} nDCG@5, ${set}`,
      value: ndcg,
      atLeast: targets[set] ?? 0,
    })),
    {
      measure: `${ranking} no-match AUROC`,
      value: abstentions.own.auroc,
      atLeast: TARGETS[ranking].auroc,
    },
  ];
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const all = readSets();
  if (!all) return;
  const sets = quick
    ? {
        toole: sampled(all.toole),
        livemcp: sampled(all.livemcp),
        toolbench: sampled(all.toolbench),
      }
    : all;
  const targets = await measure('lexical', 'no model', sets);
  const model = await benchModel();
  if (model) targets.push(...(await measure('hybrid', model.name, sets, model.remembering)));
  await model?.embedder.close();
  printTargets(targets);
}
