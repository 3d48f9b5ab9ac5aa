import { MAX_ANSWER_BYTES } from '@waypost/model';
import type { Finder } from '../../routing/finder';
import { Refusal } from '../../platform/http/refusal';

/**
 * A batch has one answer, and so the size limit of one. Its questions are asked one after another,
 * since only then can those past the limit be refused before they are worked on.
 */
export function batchFinder(finder: Finder): Finder {
  let room = MAX_ANSWER_BYTES;
  let last: Promise<unknown> = Promise.resolve();

  function inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const run = async (): Promise<T> => {
      if (room <= 0) {
        const message = `The answers of this batch have passed ${MAX_ANSWER_BYTES} bytes; send this call in another request`;
        throw new Refusal(413, 'too-large', message);
      }
      const answer = await ask();
      room -= JSON.stringify(answer)?.length ?? 0;
      return answer;
    };
    const answer = last.then(run, run);
    last = answer;
    return answer;
  }

  return {
    ...finder,
    route: (request) => inTurn(() => finder.route(request)),
    search: (request) => inTurn(() => finder.search(request)),
    service: (reference) => inTurn(() => finder.service(reference)),
  };
}
