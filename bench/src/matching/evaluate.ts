import type { Candidate, Decision } from '@waypost/model';
import { mean } from '../statistics';
import { routerOver } from './catalog';
import type { Route } from './catalog';
import { ndcgAt, recallAt } from './measures';
import type { BenchModel } from './model';
import { whileServed } from './served';
import type { Query, Sets } from './sets';

export interface Answered {
  query: Query;
  decision: Decision;
}

export interface Quality {
  ndcg: number;
  /** Of the queries at even and at odd places, to tune on one half and check on the other. */
  halves: [number, number];
  /** From the index in this process, which the other measurements use. */
  directNdcg: number;
  recall1: number;
  recall5: number;
  /** Absent when the set labels no capabilities. */
  capabilityNdcg?: number;
}

function shown({ candidates, near }: Decision): Candidate[] {
  return [...candidates, ...near];
}

export async function answerAll(
  route: Route,
  queries: Query[],
  per: 'service' | 'capability' = 'service',
): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (const query of queries)
    answered.push({ query, decision: await route({ need: query.text, per }) });
  return answered;
}

function capabilityNdcg({ query, decision }: Answered): number {
  const ranked = shown(decision).map(({ serviceId, capability }) => `${serviceId} ${capability}`);
  return ndcgAt(
    5,
    ranked,
    new Set(query.relevant.map(({ service, capability }) => `${service} ${capability}`)),
  );
}

async function qualityOf(served: Route, direct: Route, queries: Query[]): Promise<Quality> {
  const answered = await answerAll(served, queries);
  const measured = (measure: typeof ndcgAt, k: number, answers = answered): number[] =>
    answers.map(({ query, decision }) =>
      measure(
        k,
        shown(decision).map(({ serviceId }) => serviceId),
        new Set(query.relevant.map(({ service }) => service)),
      ),
    );
  const ndcgs = measured(ndcgAt, 5);
  const half = (parity: number): number => mean(ndcgs.filter((_, at) => at % 2 === parity));
  const labelsCapabilities = queries[0]?.relevant[0]?.capability !== undefined;
  return {
    ndcg: mean(ndcgs),
    halves: [half(0), half(1)],
    directNdcg: mean(measured(ndcgAt, 5, await answerAll(direct, queries))),
    recall1: mean(measured(recallAt, 1)),
    recall5: mean(measured(recallAt, 5)),
    capabilityNdcg: labelsCapabilities
      ? mean((await answerAll(served, queries, 'capability')).map(capabilityNdcg))
      : undefined,
  };
}

/** For each kind of query, as the running server answers it. */
export async function rankingQuality(
  sets: Sets,
  model?: BenchModel,
): Promise<Record<string, Quality>> {
  const qualities: Record<string, Quality> = {};
  for (const [name, { services, queries }] of Object.entries(sets)) {
    const ofKind = (kind: string): Query[] => queries.filter(({ id }) => id.startsWith(`${kind}-`));
    const groups =
      name === 'toole'
        ? { 'toole single': ofKind('single'), 'toole multi': ofKind('multi') }
        : { [name]: queries };
    const direct = await routerOver(services, model?.remembering);
    await whileServed(services, model, async (served) => {
      for (const [group, asked] of Object.entries(groups))
        qualities[group] = await qualityOf(served, direct, asked);
    });
  }
  return qualities;
}
