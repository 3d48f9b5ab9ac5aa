import { withDeadline } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import type { QueueOptions, WorkerOptions } from 'bullmq';
import { WorkerWatch } from './worker-watch';

export type QueueSettings = Omit<QueueOptions, 'connection'>;
export type WorkerSettings = Omit<WorkerOptions, 'connection'>;

export interface Job {
  id?: string;
  data: unknown;
}

/** Where jobs are kept: BullMQ on Redis, or this process's memory. */
export interface Backend {
  queue(name: string, settings: QueueSettings): BackendQueue;
  worker(name: string, run: (job: Job) => Promise<void>, settings: WorkerSettings): BackendWorker;
  reachable(): boolean;
}

interface BackendQueue extends Emitter {
  addBulk(jobs: { name: string; data: unknown }[]): Promise<unknown>;
  getJobCounts(...states: ('waiting' | 'active')[]): Promise<Record<string, number>>;
  close(): Promise<void>;
}

interface BackendWorker extends Emitter {
  close(force: boolean): Promise<void>;
}

interface Emitter {
  on?(event: 'error', listener: (error: Error) => void): unknown;
}

export interface RunningWorker {
  /** Takes no more jobs, and waits for those that are running. */
  close(): Promise<void>;
}

/** The store contains the schedule and the outcome, so a job is tried once and then forgotten. */
const QUEUE_SETTINGS: QueueSettings = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 },
  streams: { events: { maxLen: 100 } },
};
const CLOSE_TIMEOUT_MS = 2000;

/** Makes queues and workers on one backend, and closes them together. */
export class Broker {
  private readonly opened = new Set<RunningWorker>();
  private readonly queues = new Map<string, BackendQueue>();

  constructor(
    private readonly backend: Backend,
    readonly logger: Logger,
    private readonly health?: ProcessHealth,
  ) {}

  queue(name: string): BackendQueue {
    const queue = this.backend.queue(name, QUEUE_SETTINGS);
    queue.on?.('error', (err) => this.report(name, err));
    this.opened.add({ close: () => withCloseTimeout(queue.close()) });
    this.queues.set(name, queue);
    return queue;
  }

  work(name: string, handle: (job: Job) => Promise<void>, concurrency: number): RunningWorker {
    const active = new Set<Promise<void>>();
    const waiting = async (): Promise<number> =>
      (await this.queues.get(name)?.getJobCounts('waiting'))?.waiting ?? 0;
    const watch = this.health && new WorkerWatch(this.health, { name, concurrency, waiting });
    const run = async (job: Job): Promise<void> => {
      const handling = handle(job);
      active.add(handling);
      watch?.started();
      try {
        await handling;
        watch?.ended(true);
      } catch (err) {
        watch?.ended(false);
        this.logger.error({ err, queue: name, jobId: job.id }, 'A job failed');
        throw err;
      } finally {
        active.delete(handling);
      }
    };
    // A dead worker's job is not run again: its lease in the store ends, and a new job is made.
    const worker = this.backend.worker(name, run, {
      concurrency,
      maxStalledCount: 0,
      runRetryDelay: 500,
    });
    worker.on?.('error', (err) => {
      watch?.erred();
      this.report(name, err);
    });

    const running = {
      close: async (): Promise<void> => {
        watch?.stop();
        const closing = worker.close(!this.backend.reachable());
        do {
          await Promise.allSettled(active);
          await withCloseTimeout(closing);
        } while (active.size > 0);
        this.opened.delete(running);
      },
    };
    this.opened.add(running);
    return running;
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened].map((one) => one.close()));
  }

  /** An outage is logged once, by the connection, and not by each of its users. */
  private report(queue: string, err: Error): void {
    this.logger[this.backend.reachable() ? 'warn' : 'debug'](
      { err, queue },
      'A queue operation failed',
    );
  }
}

/** BullMQ's `close` never resolves while its backend is down. */
async function withCloseTimeout(closing: Promise<void>): Promise<void> {
  await withDeadline(closing, CLOSE_TIMEOUT_MS, () => new Error('No answer')).catch(() => {});
}
