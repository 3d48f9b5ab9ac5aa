import type { Candidate, Decision } from '@waypost/model';
import { mean, seededRandom } from '../statistics';
import { routerOver } from './catalog';
import type { Embedding, Route } from './catalog';
import { auroc, ndcgAt, recallAt } from './measures';
import type { LabelledSet, Query, Sets, SetService } from './sets';

interface Answered {
  query: Query;
  decision: Decision;
}

export interface Quality {
  ndcg: number;
  /** Of the queries at even and at odd places, to tune on one half and check on the other. */
  halves: [number, number];
  recall1: number;
  recall5: number;
  /** Absent when the set labels no capabilities. */
  capabilityNdcg?: number;
}

export interface Abstention {
  catalog: string;
  auroc: number;
  /** Of the needs that have an answer, the share that is `matched`. */
  matched: number;
  /** Of those that have none, the share that is `no-match`. */
  refused: number;
}

const SMALL_CATALOG = 10;

function shown({ candidates, near }: Decision): Candidate[] {
  return [...candidates, ...near];
}

function isAnswerable({ relevant }: Query): boolean {
  return relevant.length > 0;
}

async function answerAll(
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

async function qualityOf(route: Route, queries: Query[]): Promise<Quality> {
  const answered = await answerAll(route, queries);
  const measured = (measure: typeof ndcgAt, k: number): number[] =>
    answered.map(({ query, decision }) =>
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
    recall1: mean(measured(recallAt, 1)),
    recall5: mean(measured(recallAt, 5)),
    capabilityNdcg: labelsCapabilities
      ? mean((await answerAll(route, queries, 'capability')).map(capabilityNdcg))
      : undefined,
  };
}

export async function rankingQuality(
  { toole, livemcp, toolbench }: Sets,
  model?: Embedding,
): Promise<Record<string, Quality>> {
  const tooleRoute = await routerOver(toole.services, model);
  const ofKind = (kind: string): Query[] =>
    toole.queries.filter(({ id }) => id.startsWith(`${kind}-`));
  return {
    'toole single': await qualityOf(tooleRoute, ofKind('single')),
    'toole multi': await qualityOf(tooleRoute, ofKind('multi')),
    livemcp: await qualityOf(await routerOver(livemcp.services, model), livemcp.queries),
    toolbench: await qualityOf(await routerOver(toolbench.services, model), toolbench.queries),
  };
}

function abstentionOf(catalog: string, answered: Answered[]): Abstention {
  const decisions = (answerable: boolean): Decision[] =>
    answered
      .filter(({ query }) => isAnswerable(query) === answerable)
      .map(({ decision }) => decision);
  const [positives, negatives] = [decisions(true), decisions(false)];
  return {
    catalog,
    auroc: auroc(
      positives.map(({ confidence }) => confidence),
      negatives.map(({ confidence }) => confidence),
    ),
    matched: mean(positives.map(({ outcome }) => Number(outcome === 'matched'))),
    refused: mean(negatives.map(({ outcome }) => Number(outcome === 'no-match'))),
  };
}

/** Each query meets a catalog of its own: its relevant services, filled up with others at random. */
async function amongFew(
  { services, queries }: LabelledSet,
  model?: Embedding,
): Promise<Answered[]> {
  const random = seededRandom(1);
  const answered: Answered[] = [];
  for (const query of queries) {
    const few = new Set(
      services.filter(({ id }) => query.relevant.some(({ service }) => service === id)),
    );
    while (few.size < SMALL_CATALOG) few.add(services[Math.floor(random() * services.length)]!);
    answered.push(...(await answerAll(await routerOver([...few], model), [query])));
  }
  return answered;
}

/** How well one cutoff tells toole's needs from its general questions, in a small, its own and a large catalog. */
export async function abstention(
  sets: Sets,
  model?: Embedding,
): Promise<Record<'few' | 'own' | 'all', Abstention>> {
  const { toole } = sets;
  const everything = Object.entries(sets).flatMap(([set, { services }]) =>
    services.map((service) => ({ ...service, id: `${set}-${service.id}` })),
  );
  const among = async (services: SetService[]): Promise<Abstention> =>
    abstentionOf(
      `${services.length} services`,
      await answerAll(await routerOver(services, model), toole.queries),
    );
  return {
    few: abstentionOf(`${SMALL_CATALOG} services`, await amongFew(toole, model)),
    own: await among(toole.services),
    all: await among(everything),
  };
}
