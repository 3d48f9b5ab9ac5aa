import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ServiceIndex, termOf, wordsOf } from '@waypost/matching';
import type { NeedEmbedding } from '@waypost/matching';
import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import type { Decision, ServiceRecord } from '@waypost/model';
import MiniSearch from 'minisearch';
import { elapsedMs, mean, timeEach } from '../statistics';
import type { Embedding } from './catalog';
import { derivedVectors } from './large-catalog';
import type { MadeService } from './large-catalog';
import { toRecord } from './sets';

export interface IndexFigures {
  buildMs: number;
  megabytes: number;
  queryMs: number[];
}

export interface HybridFigures extends IndexFigures {
  /** The share of the best five, by a shortlist of a thousand, that the usual shortlist also gives. */
  agreement: number;
}

function heldMegabytes(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** One pass warms the code, and the next is timed. */
async function warmTimes<T>(items: T[], work: (item: T) => unknown): Promise<number[]> {
  await timeEach(items.slice(0, 20), work);
  return timeEach(items, work);
}

/** Its documents are each service and each capability, split and stemmed by Waypost's own functions. */
export async function miniSearchFigures(
  services: MadeService[],
  needs: string[],
): Promise<IndexFigures> {
  const before = heldMegabytes();
  const index = new MiniSearch({
    fields: ['service', 'name', 'description'],
    tokenize: wordsOf,
    processTerm: termOf,
  });
  const buildMs = await elapsedMs(() => {
    for (const { id, name: service, description, capabilities } of services) {
      index.add({ id, service, description });
      for (const [at, capability] of capabilities.entries())
        index.add({ ...capability, id: `${id} ${at}`, service });
    }
  });
  const megabytes = heldMegabytes() - before;
  return {
    buildMs,
    megabytes,
    queryMs: await warmTimes(needs, (need) => index.search(need).slice(0, 5)),
  };
}

function bestFive({ candidates, near }: Decision): string[] {
  return [...candidates, ...near].slice(0, 5).map(({ serviceId }) => serviceId);
}

export async function waypostFigures(
  services: MadeService[],
  needs: string[],
  model?: Embedding,
): Promise<{ lexical: IndexFigures; hybrid?: HybridFigures }> {
  const before = heldMegabytes();
  const index = new ServiceIndex();
  const route = (need: string, embedding?: NeedEmbedding, limit?: number): Decision =>
    index.route(routeRequestSchema.parse({ need, limit }), { caller: ANONYMOUS, embedding });
  // Parsed afresh, as from the store, so that no two services share an object.
  const buildMs = await elapsedMs(() => {
    for (const service of services)
      index.put(JSON.parse(JSON.stringify(toRecord(service))) as ServiceRecord);
  });
  const lexical = {
    buildMs,
    megabytes: heldMegabytes() - before,
    queryMs: await warmTimes(needs, (need) => route(need)),
  };
  if (!model) return { lexical };

  let attachMs = 0;
  for (const [at, waiting] of index.nextUnembedded(Infinity).entries()) {
    const vectors = await derivedVectors(services[at]!, model);
    attachMs += await elapsedMs(() => index.setVectors(waiting, vectors));
  }
  const embedded = await Promise.all(
    needs.map(async (need) => [need, await model.embedNeed(need)] as const),
  );
  const megabytes = heldMegabytes() - before;
  const queryMs = await warmTimes(embedded, (asked) => route(...asked));
  const agreements = embedded.map((asked) => {
    const usual = bestFive(route(...asked));
    return mean(bestFive(route(...asked, 1000)).map((id) => Number(usual.includes(id))));
  });
  return {
    lexical,
    hybrid: { buildMs: buildMs + attachMs, megabytes, queryMs, agreement: mean(agreements) },
  };
}
