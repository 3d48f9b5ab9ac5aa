import { ServiceIndex } from '@waypost/matching';
import type { Embedder } from '@waypost/matching';
import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import type { Decision, RouteRequestInput } from '@waypost/model';
import { toRecord } from './sets';
import type { SetService } from './sets';

export type Embedding = Pick<Embedder, 'embedNeed' | 'embedPassage'>;
export type Route = (request: RouteRequestInput) => Promise<Decision>;

/** Routes among these services by the product's own index. Without a model, ranking is lexical. */
export async function routerOver(services: SetService[], model?: Embedding): Promise<Route> {
  const index = new ServiceIndex();
  for (const service of services) index.put(toRecord(service));
  for (const [at, waiting] of model ? index.nextUnembedded(Infinity).entries() : []) {
    const texts = services[at]?.origins ?? waiting.texts;
    index.setVectors(waiting, await Promise.all(texts.map((text) => model!.embedPassage(text))));
  }
  return async (request) =>
    index.route(routeRequestSchema.parse(request), {
      caller: ANONYMOUS,
      embedding: await model?.embedNeed(request.need),
    });
}
