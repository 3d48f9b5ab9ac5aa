import type { Failure, ProcessHealth } from '@waypost/runtime';

const THRESHOLDS = { idleMs: 60_000, stuckMs: 15 * 60_000, checkEveryMs: 5000 };
const MAX_FAILURES = 20;

/** Tells a worker that has stopped working from one that has nothing to do. */
export class WorkerWatch {
  private active = 0;
  private progressAt = performance.now();
  private waitingSince?: number;
  private erredAt = -Infinity;
  private failures = 0;
  private readonly timer: NodeJS.Timeout;
  private readonly unwatch: () => void;

  constructor(
    private readonly health: ProcessHealth,
    private readonly queue: { name: string; concurrency: number; waiting(): Promise<number> },
    private readonly thresholds = THRESHOLDS,
  ) {
    this.timer = setInterval(() => void this.check(), thresholds.checkEveryMs).unref();
    this.unwatch = health.watch(`${queue.name}-worker`, () => this.failure());
  }

  started(): void {
    this.active++;
    this.progressAt = performance.now();
    this.waitingSince = undefined;
  }

  ended(succeeded: boolean): void {
    this.active--;
    this.progressAt = performance.now();
    this.failures = succeeded ? 0 : this.failures + 1;
  }

  /** The backend refused something, as Redis does when it is out of memory. */
  erred(): void {
    this.erredAt = performance.now();
  }

  stop(): void {
    clearInterval(this.timer);
    this.unwatch();
  }

  private async check(): Promise<void> {
    const waiting = this.active > 0 ? 0 : await this.queue.waiting().catch(() => 0);
    if (waiting > 0 && this.active === 0) this.waitingSince ??= performance.now();
    else this.waitingSince = undefined;
  }

  private failure(): Failure | undefined {
    const { health, queue, thresholds, waitingSince } = this;
    const worker = `The worker of the queue ${queue.name}`;
    if (waitingSince !== undefined && health.backendsUpFor(waitingSince) > thresholds.idleMs) {
      const restartCures = this.erredAt < performance.now() - thresholds.idleMs;
      const advice = restartCures ? 'Restart this process.' : 'The log has the cause.';
      return { message: `${worker} takes none of the jobs that wait. ${advice}`, restartCures };
    }
    const noProgressMs = health.backendsUpFor(this.progressAt);
    if (this.active >= queue.concurrency && noProgressMs > thresholds.stuckMs)
      return {
        message: `${worker} ends none of its jobs. Restart this process.`,
        restartCures: true,
      };
    if (
      this.failures >= MAX_FAILURES &&
      noProgressMs > 0 &&
      performance.now() - this.progressAt < thresholds.idleMs
    )
      return {
        message: `${worker} fails at every job. The log has the cause.`,
        restartCures: false,
      };
    return undefined;
  }
}
