import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '@waypost/model';
import type { CrawlStatus } from '@waypost/model';
import { CommandError } from '../exit';
import { count, endProgress, progress } from '../terminal';

const POLL_MS = 200;
const STALL_MS = 2 * MINUTE_MS;

/** Polls until `remaining` has nothing to say. It gives up only when that stops changing. */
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
      throw new CommandError(`Stopped waiting, since nothing moves: ${message}`, {
        hint: 'The work stays queued. Check that a crawler and a matcher are running.',
      });
    }
    progress(message);
    await sleep(POLL_MS);
  }
}

/** Waits for the crawl that `asked` was answered for. */
export function waitForCrawl<T extends CrawlStatus>(asked: T, read: () => Promise<T>): Promise<T> {
  return waitFor(read, ({ crawling, crawls, progress: documents }) => {
    // A source that is due again at once would never be seen at rest.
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
