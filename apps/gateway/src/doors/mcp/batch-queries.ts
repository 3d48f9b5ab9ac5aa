import { MAX_ANSWER_BYTES } from '@waypost/model';
import { HttpError } from '../../platform/http/http-error';
import type { DoorQueries } from '../door-queries';

/**
 * A batch has one answer, and so the size limit of one. Its queries run one after another,
 * since only then can those past the limit be refused before they are worked on.
 */
export function batchQueries(queries: DoorQueries): DoorQueries {
  let room = MAX_ANSWER_BYTES;
  let last: Promise<unknown> = Promise.resolve();

  function enqueue<T>(ask: () => Promise<T>): Promise<T> {
    const run = async (): Promise<T> => {
      if (room <= 0) {
        const message = `The answers of this batch exceed ${MAX_ANSWER_BYTES} bytes; send this call in another request`;
        throw new HttpError(413, 'too-large', message);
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
    ...queries,
    route: (request) => enqueue(() => queries.route(request)),
    search: (request) => enqueue(() => queries.search(request)),
    service: (reference) => enqueue(() => queries.service(reference)),
  };
}
