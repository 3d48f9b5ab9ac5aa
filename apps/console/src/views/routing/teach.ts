import type { Client } from '@waypost/client';
import { SECOND_MS } from '@waypost/model';
import type { Lesson } from '@waypost/model';
import { hasStatus } from '../../api/queries';

const POLL_MS = 200;
const LONGEST_WAIT_MS = 20 * SECOND_MS;

/** What a need should get. Without a service, it should get nothing. */
export interface Answer {
  service?: { id: string; label: string };
  capability?: string;
}

/** What the server did with some needs. */
export interface Taught {
  answer: Answer;
  lessons: Lesson[];
  refused: { need: string; message: string }[];
  /** Whether every matcher was seen to follow the active lessons. */
  inEffect: boolean;
}

export function describeAnswer({ service, capability }: Answer): string {
  if (!service) return 'no match';
  return capability ? `${service.label} › ${capability}` : service.label;
}

/** Throws when no need became a lesson. */
export async function teach(client: Client, needs: string[], answer: Answer): Promise<Taught> {
  const { service, capability } = answer;
  const feedback = service ? { service: service.id, capability } : { noMatch: true };
  const { results } = await client.addLessons({
    body: { lessons: needs.map((need) => ({ need, ...feedback })) },
  });
  const lessons = results.flatMap((result) => ('lesson' in result ? result.lesson : []));
  const refused = results.flatMap((result, at) =>
    'error' in result ? { need: needs[at]!, message: result.error.message } : [],
  );
  if (lessons.length === 0) throw new Error(refused[0]?.message);
  const isActive = lessons.some(({ state }) => state === 'active');
  return { answer, lessons, refused, inEffect: isActive && (await waitForLessons(client)) };
}

/** Says whether every matcher follows the lessons. It never throws, since the write has been made. */
export async function waitForLessons(client: Client): Promise<boolean> {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  let cursor: string | undefined;
  try {
    for (;;) {
      const body = { lessons: true, cursor };
      cursor = (await client.getProgress({ body }, { signal })).nextCursor;
      if (cursor === undefined) return true;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } catch (error) {
    // A reader may not ask, and has changed no active lesson.
    return hasStatus(error, 403);
  }
}
