import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import type { Target } from '../report';
import { abstention } from './abstention';
import { rankingQuality } from './evaluate';
import { benchModel } from './model';
import type { BenchModel } from './model';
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

/** Release 0.1's nDCG@5 on all queries. */
const RELEASED = {
  lexical: { 'toole single': 0.58, 'toole multi': 0.623, livemcp: 0.707, toolbench: 0.856 },
  hybrid: { 'toole single': 0.712, 'toole multi': 0.713, livemcp: 0.736, toolbench: 0.855 },
};
const ALLOWED_DROP = 0.01;

function sampled({ services, queries }: LabelledSet): LabelledSet {
  return { services, queries: queries.filter((_, at) => at % 9 === 0) };
}

async function measure(sets: Sets, largest: number, model?: BenchModel): Promise<Target[]> {
  const ranking = model ? 'hybrid' : 'lexical';
  const title = model?.name ?? 'no model';
  progress(`Ranking with ${title}`);
  const qualities = Object.entries(await rankingQuality(sets, model));
  printTable(
    `Ranking over HTTP, ${title}`,
    qualities.map(([set, { ndcg, halves, directNdcg, recall1, recall5, capabilityNdcg }]) => ({
      set,
      'nDCG@5': ndcg,
      'even queries': halves[0],
      'odd (held-out) queries': halves[1],
      'index alone': directNdcg,
      'recall@1': recall1,
      'recall@5': recall5,
      'capability nDCG@5': capabilityNdcg ?? '',
    })),
  );
  const abstentions = await abstention(sets, largest, model?.remembering);
  printTable(
    `No match, ${title}`,
    Object.values(abstentions).map(({ catalog, auroc, matched, refused }) => ({
      services: catalog,
      AUROC: auroc,
      'needs matched': matched,
      'general questions refused': refused,
    })),
  );
  const targets: Record<string, number> = TARGETS[ranking];
  const released: Record<string, number> = RELEASED[ranking];
  return [
    ...qualities.map(([set, { halves }]) => ({
      measure: `${ranking} nDCG@5, ${set}, held-out`,
      value: halves[1],
      atLeast: targets[set] ?? 0,
    })),
    ...qualities.map(([set, { ndcg }]) => ({
      measure: `${ranking} nDCG@5, ${set}, all: at most ${ALLOWED_DROP} below release 0.1`,
      value: ndcg,
      atLeast: (released[set] ?? 0) - ALLOWED_DROP,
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
  const largest = quick ? 1500 : 10_000;
  const targets = await measure(sets, largest);
  const model = await benchModel();
  if (model) targets.push(...(await measure(sets, largest, model)));
  await model?.embedder.close();
  printTargets(targets);
}
