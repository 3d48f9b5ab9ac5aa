import { setTimeout as sleep } from 'node:timers/promises';

export interface LoopOptions {
  /** The pause between runs. */
  everyMs: number;
  /** Applies even when woken, so that a burst of wakes causes one run. */
  minPauseMs?: number;
  onError(error: unknown): void;
}

/** Repeats a task, one run at a time. A wake during a run gives another straight after it. */
export class Loop {
  /** When the run under way began or last made progress, by `performance.now()`. */
  busySince?: number;
  /** Set while every run fails. */
  failure?: { since: number; error: unknown };
  #running?: Promise<void>;
  #stopped = false;
  #woken = false;
  #endPause?: () => void;

  constructor(
    private readonly task: () => Promise<unknown>,
    private readonly options: LoopOptions,
  ) {}

  start(): this {
    this.#running ??= this.#run();
    return this;
  }

  wake(): void {
    this.#woken = true;
    this.#endPause?.();
  }

  /** Says that a long run has not hung. */
  progressed(): void {
    this.busySince &&= performance.now();
  }

  /** Waits for the run under way. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#endPause?.();
    await this.#running;
  }

  async #run(): Promise<void> {
    while (!this.#stopped) {
      this.#woken = false;
      this.busySince = performance.now();
      try {
        await this.task();
        this.failure = undefined;
      } catch (error) {
        this.failure = { since: this.failure?.since ?? performance.now(), error };
        if (!this.#stopped) this.options.onError(error);
      }
      this.busySince = undefined;
      const { minPauseMs } = this.options;
      // Even a loop that is always woken must let timers and sockets run.
      if (minPauseMs || this.#woken) await sleep(minPauseMs ?? 0);
      if (!this.#woken && !this.#stopped) await this.#pause();
    }
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.options.everyMs);
      this.#endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
