import type { Decision } from '@waypost/model';
import { mean, seededRandom } from '../statistics';
import { routerOver } from './catalog';
import type { Embedding } from './catalog';
import { answerAll } from './evaluate';
import type { Answered } from './evaluate';
import { largeCatalog } from './large-catalog';
import { auroc } from './measures';
import type { LabelledSet, Sets, SetService } from './sets';
import { TEAM_SET } from './team-set';

export interface Abstention {
  catalog: string;
  auroc: number;
  /** Of the needs that have an answer, the share that is `matched`. */
  matched: number;
  /** Of those that have none, the share that is `no-match`. */
  refused: number;
}

const SMALL_CATALOG = 10;

function abstentionOf(catalog: string, answered: Answered[]): Abstention {
  const decisions = (answerable: boolean): Decision[] =>
    answered
      .filter(({ query }) => query.relevant.length > 0 === answerable)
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

/** How well one cutoff tells needs from general questions, in catalogs from ten services to `largest`. */
export async function abstention(
  sets: Sets,
  largest: number,
  model?: Embedding,
): Promise<Record<'team' | 'few' | 'own' | 'all' | 'large', Abstention>> {
  const { toole } = sets;
  const real = Object.entries(sets).flatMap(([set, { services }]) =>
    services.map((service) => ({ ...service, id: `${set}-${service.id}` })),
  );
  const among = async (
    name: string,
    services: SetService[],
    { queries } = toole,
  ): Promise<Abstention> =>
    abstentionOf(
      `${services.length}, ${name}`,
      await answerAll(await routerOver(services, model), queries),
    );
  return {
    team: await among("a team's", TEAM_SET.services, TEAM_SET),
    few: abstentionOf(`${SMALL_CATALOG}, drawn from toole`, await amongFew(toole, model)),
    own: await among('toole', toole.services),
    all: await among('all three sets', real),
    large: await among('those and remixes', [
      ...real,
      ...largeCatalog(sets, largest - real.length),
    ]),
  };
}
