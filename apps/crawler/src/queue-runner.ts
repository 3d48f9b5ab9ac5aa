import type { JobQueue, RunningWorker } from '@waypost/queues';
import { Loop, watchLoop } from '@waypost/runtime';
import type { ProcessHealth } from '@waypost/runtime';

export interface QueueRunnerOptions<Job> {
  name: string;
  health: ProcessHealth;
  queue: JobQueue<Job>;
  concurrency: number;
  /** Claims due rows of the store. */
  claim(limit: number): Promise<Job[]>;
  /** Frees claims that could not be enqueued. Without it they wait out their lease. */
  release?(jobs: Job[]): Promise<void>;
  run(job: Job): Promise<void>;
  /** While false, nothing is claimed. */
  canClaim(): boolean;
  onError(error: unknown): void;
}

/** The least time between claims, so that each claims a batch. */
export const CLAIM_GAP_MS = 25;
/** It is woken when work is due. A turn without that ends the report of an earlier failure. */
const UNWOKEN_POLL_MS = 10_000;

/**
 * One kind of work: a scheduler that moves due rows to a queue, and a worker on that queue.
 * The queue is kept short. The backlog stays in the store, where no lease runs out while it waits.
 */
export class QueueRunner<Job> {
  readonly #scheduler: Loop;
  readonly #worker: RunningWorker;
  readonly #unwatch: () => void;
  #queueMayBeFull = true;

  constructor(private readonly options: QueueRunnerOptions<Job>) {
    const onError = (error: unknown): void => options.onError(error);
    this.#scheduler = new Loop(() => this.#schedule(), {
      everyMs: UNWOKEN_POLL_MS,
      minPauseMs: CLAIM_GAP_MS,
      onError,
    }).start();
    const watched = { part: `${options.name}-scheduler`, job: `schedule work (${options.name})` };
    this.#unwatch = watchLoop(options.health, watched, this.#scheduler);
    this.#worker = options.queue.work(
      (job) => options.run(job).finally(() => this.wake()),
      options.concurrency,
    );
  }

  wake(): void {
    this.#scheduler.wake();
  }

  /** Waits for the jobs under way. */
  async close(): Promise<void> {
    this.#unwatch();
    await this.#scheduler.stop();
    await this.#worker.close();
  }

  async #schedule(): Promise<void> {
    const { options } = this;
    if (!options.canClaim()) return;
    // A queue that was left empty is not asked for its depth, so an idle poll costs one query.
    const waiting = this.#queueMayBeFull ? (await options.queue.depth()).waiting : 0;
    const room = options.concurrency - waiting;
    // Waits until half the places are free, so that rows are claimed in batches.
    const jobs = room >= options.concurrency / 2 ? await options.claim(room) : [];
    this.#queueMayBeFull = waiting + jobs.length > 0;
    try {
      await options.queue.add(jobs);
    } catch (error) {
      await options.release?.(jobs);
      throw error;
    }
  }
}
