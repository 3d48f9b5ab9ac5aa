import { ServiceIndex } from '@waypost/matching';
import type { Embedder } from '@waypost/matching';
import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import type { ActiveLesson, Decision, RouteRequestInput } from '@waypost/model';
import { toRecord } from './sets';
import type { Query, SetService } from './sets';

export type Embedding = Pick<Embedder, 'embedNeed' | 'embedPassage'>;
export type Route = (request: RouteRequestInput) => Promise<Decision>;

/** As an admin's, taught after every service was added. */
function toLesson({ id, text, relevant: [answer] }: Query): ActiveLesson {
  return {
    id,
    need: text,
    answer: answer && { serviceId: answer.service, capability: answer.capability },
    activeSince: new Date().toISOString(),
  };
}

/** Routes among these services by the product's own index. Without a model, ranking is lexical. */
export async function routerOver(
  services: SetService[],
  model?: Embedding,
  lessons: Query[] = [],
): Promise<Route> {
  const index = new ServiceIndex();
  for (const service of services) index.put(toRecord(service));
  for (const [at, waiting] of model ? index.nextUnembedded(Infinity).entries() : []) {
    const texts = services[at]?.origins ?? waiting.texts;
    index.setVectors(waiting, await Promise.all(texts.map((text) => model!.embedPassage(text))));
  }
  for (const lesson of lessons) index.putLesson(toLesson(lesson));
  for (const waiting of model ? index.nextUnembedded(Infinity) : [])
    index.setVectors(
      waiting,
      await Promise.all(waiting.texts.map((text) => model!.embedPassage(text))),
    );
  return async (request) =>
    index.route(routeRequestSchema.parse(request), {
      caller: ANONYMOUS,
      embedding: await model?.embedNeed(request.need),
    });
}
