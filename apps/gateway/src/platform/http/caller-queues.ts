import { tryLater } from './http-error';

interface CallerQueue {
  running: number;
  /** In order of arrival. */
  waiting: Set<{ start(): void; refuse(error: unknown): void }>;
}

/**
 * Runs a few of each caller's requests at once. The rest wait behind those, and behind nobody
 * else's.
 */
export class CallerQueues {
  private readonly queues = new Map<string, CallerQueue>();

  constructor(private readonly limits: { running: number; waiting: number }) {}

  /** Resolves when the request may run, with the function that releases its slot. Call that once. */
  async enter(caller: string): Promise<() => void> {
    const queue = this.queues.get(caller) ?? { running: 0, waiting: new Set() };
    this.queues.set(caller, queue);
    if (queue.running < this.limits.running) queue.running++;
    else if (queue.waiting.size < this.limits.waiting)
      await new Promise<void>((start, refuse) => queue.waiting.add({ start, refuse }));
    else {
      const message = `More than ${this.limits.waiting} of your requests are waiting; send fewer at once`;
      throw tryLater(429, 'rate-limited', message);
    }

    return () => {
      const [next] = queue.waiting;
      if (next) {
        queue.waiting.delete(next);
        next.start();
      } else if (--queue.running === 0) this.queues.delete(caller);
    };
  }

  refuseWaiting(caller: string, error: unknown): void {
    const waiting = this.queues.get(caller)?.waiting;
    for (const waiter of waiting ?? []) waiter.refuse(error);
    waiting?.clear();
  }
}
