import type { Backend, Job } from './broker';

interface Consumer {
  run(job: Job): Promise<void>;
  free: number;
}

class MemoryQueue {
  private readonly waiting: Job[] = [];
  private readonly consumers = new Set<Consumer>();
  private active = 0;
  private lastId = 0;

  async addBulk(jobs: { data: unknown }[]): Promise<void> {
    for (const { data } of jobs) this.waiting.push({ id: String(++this.lastId), data });
    this.dispatch();
  }

  async getJobCounts(): Promise<Record<string, number>> {
    return { waiting: this.waiting.length, active: this.active };
  }

  consume(consumer: Consumer): ReturnType<Backend['worker']> {
    this.consumers.add(consumer);
    this.dispatch();
    return { close: async () => void this.consumers.delete(consumer) };
  }

  async close(): Promise<void> {}

  private dispatch(): void {
    for (const consumer of this.consumers)
      for (const job of this.waiting.splice(0, consumer.free)) void this.run(consumer, job);
  }

  private async run(consumer: Consumer, job: Job): Promise<void> {
    consumer.free--;
    this.active++;
    // The broker has logged the failure.
    await consumer.run(job).catch(() => {});
    consumer.free++;
    this.active--;
    this.dispatch();
  }
}

/** Keeps jobs in this process. BullMQ on the embedded database costs more queries than a probe does. */
export function memoryBackend(): Backend {
  const queues = new Map<string, MemoryQueue>();
  function queue(name: string): MemoryQueue {
    const found = queues.get(name) ?? new MemoryQueue();
    queues.set(name, found);
    return found;
  }
  return {
    queue,
    worker: (name, run, { concurrency = 1 }) => queue(name).consume({ run, free: concurrency }),
    reachable: () => true,
  };
}
