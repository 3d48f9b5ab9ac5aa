import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@waypost/client';
import { MINUTE_MS } from '@waypost/model';
import type { CrawlStatus, ProgressRequest } from '@waypost/model';
import { CommandError } from '../exit';
import { count, endProgress, progress } from '../terminal';
import type { Server } from './connect';

const POLL_MS = 200;
const STALL_MS = 2 * MINUTE_MS;

/** Polls until `remaining` gives no message. It gives up only when the message stops changing. */
export async function waitFor<T>(
  read: () => Promise<T>,
  remaining: (state: T) => string | undefined,
): Promise<T> {
  let last = { message: '', at: Date.now() };
  for (;;) {
    const state = await read();
    const message = remaining(state);
    if (message === undefined) {
      endProgress();
      return state;
    }
    if (message !== last.message) last = { message, at: Date.now() };
    if (Date.now() - last.at > STALL_MS) {
      throw new CommandError(
        `Stopped waiting, since there was no progress for two minutes: ${message}`,
        {
          hint: 'The work stays queued. Check that a crawler and a matcher are running.',
        },
      );
    }
    progress(message);
    await sleep(POLL_MS);
  }
}

/** Waits for the crawl that was requested when the status was `asked`. */
export function waitForCrawl<T extends CrawlStatus>(asked: T, read: () => Promise<T>): Promise<T> {
  return waitFor(read, ({ crawling, crawls, progress: documents }) => {
    // A source that is due again at once would always show as crawling.
    if (!crawling || crawls >= asked.crawls + 2) return undefined;
    return documents ? `Reading: ${count(documents, 'document')}` : 'Waiting for the crawl…';
  });
}

/** Waits until every crawl that is due has ended, and its changes can be routed to. */
export async function waitUntilSettled(read: () => Promise<{ pending: number }>): Promise<void> {
  await waitFor(read, ({ pending }) =>
    pending > 0
      ? `Waiting for ${count(pending, 'crawl or change', 'crawls and changes')}`
      : undefined,
  );
}

/** Waits until one write is published and routable. What others write meanwhile does not delay it. */
export async function waitForWrite(
  server: Server,
  written: Partial<Omit<ProgressRequest, 'cursor'>>,
): Promise<void> {
  let cursor: string | undefined;
  try {
    await waitFor(
      () => server.getProgress({ body: { ...written, cursor } }),
      ({ crawls, replicas, nextCursor }) => {
        cursor = nextCursor;
        if (cursor === undefined) return undefined;
        return `Waiting for ${crawls > 0 ? count(crawls, 'crawl') : count(replicas, 'replica')}`;
      },
    );
  } catch (error) {
    const cause = error instanceof CommandError ? error.cause : error;
    if (!(cause instanceof ApiError && cause.status === 404)) throw error;
    // A server of release 0.1 counts only all of its work together.
    await waitUntilSettled(server.getStatus);
  }
}
