import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import type { Cell, Target } from '../report';
import { routerOver } from './catalog';
import { decisionQuality } from './decision-measures';
import type { DecisionQuality } from './decision-measures';
import { answerAll } from './evaluate';
import type { Answered } from './evaluate';
import { benchModel } from './model';
import type { BenchModel } from './model';
import { OFFICE_SET } from './office-set';
import { readDecisionSets } from './sets';
import type { LabelledSet, Query } from './sets';

type Measure = keyof DecisionQuality;

interface Trial extends LabelledSet {
  name: string;
  lessons?: Query[];
  /** The least that the held-out half should give with the model. */
  targets?: DecisionQuality;
}

const HEADINGS: Record<Measure, string> = {
  first: 'first',
  served: 'served',
  precision: 'precision',
  matchedServed: 'served, all matched',
  matchedPrecision: 'precision, all matched',
};
const MEASURES = Object.keys(HEADINGS) as Measure[];

/** What release 0.1 gave on `clinc`. A program that reads only `outcome` must get no less. */
const RELEASED = { matchedServed: 0.79, matchedPrecision: 0.71 };

// The ranker's parameters were fitted on the queries at even places.
const heldOut = (answers: Answered[]): Answered[] => answers.filter((_, at) => at % 2 === 1);
const fitted = (answers: Answered[]): Answered[] => answers.filter((_, at) => at % 2 === 0);

function rowsOf(set: string, answers: Answered[]): Record<string, Cell>[] {
  const parts = { 'held-out (odd)': heldOut(answers), even: fitted(answers), all: answers };
  return Object.entries(parts).map(([queries, part]) => {
    const quality = decisionQuality(part);
    const figures = MEASURES.map((key): [string, Cell] => [
      HEADINGS[key],
      quality[key]?.toFixed(3) ?? '',
    ]);
    return { set, queries, count: part.length, ...Object.fromEntries(figures) };
  });
}

function targetsOf({ name, targets }: Trial, answers: Answered[]): Target[] {
  const quality = decisionQuality(heldOut(answers));
  return MEASURES.flatMap((key) => {
    const atLeast = targets?.[key];
    if (atLeast === undefined) return [];
    return { measure: `${name}, held-out: ${HEADINGS[key]}`, value: quality[key] ?? 0, atLeast };
  });
}

async function measure(trials: Trial[], model?: BenchModel): Promise<Target[]> {
  const title = model?.name ?? 'no model';
  const rows: Record<string, Cell>[] = [];
  const targets: Target[] = [];
  for (const trial of trials) {
    progress(`Deciding on ${trial.name} with ${title}`);
    const route = await routerOver(trial.services, model?.remembering, trial.lessons);
    const answers = await answerAll(route, trial.queries, 'capability');
    rows.push(...rowsOf(trial.name, answers));
    targets.push(...targetsOf(trial, answers));
  }
  printTable(`Whole decisions, ${title}`, rows);
  return targets;
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const sets = readDecisionSets();
  if (!sets) return;
  // An odd step keeps each query in its half.
  const sampled = (queries: Query[]): Query[] => queries.filter((_, at) => !quick || at % 9 === 0);
  const clinc = { ...sets.clinc, queries: sampled(sets.clinc.queries) };
  const trials: Trial[] = [
    {
      name: 'clinc',
      ...clinc,
      targets: { first: 0.88, served: 0.65, precision: 0.88, ...RELEASED },
    },
    {
      name: 'clinc after its lessons',
      ...clinc,
      lessons: sampled(sets.clincLessons),
      targets: { first: 0.92, served: 0.78, precision: 0.92, ...RELEASED },
    },
    { name: 'estate', ...sets.estate },
    { name: 'office', ...OFFICE_SET, queries: sampled(OFFICE_SET.queries) },
  ];
  await measure(trials);
  const model = await benchModel();
  if (!model) return;
  const targets = await measure(trials, model);
  await model.embedder.close();
  printTargets(targets);
}
