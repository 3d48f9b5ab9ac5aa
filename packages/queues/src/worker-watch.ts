import type { Failure, ProcessHealth } from '@waypost/runtime';

const PATIENCE = { idleMs: 60_000, stuckMs: 15 * 60_000, lookEveryMs: 5000 };
const MOST_FAILURES = 20;

/** Tells a worker that has stopped working from one that has nothing to do. */
export class WorkerWatch {
  private inHand = 0;
  private movedAt = performance.now();
  private waitingSince?: number;
  private erredAt = -Infinity;
  private failures = 0;
  private readonly timer: NodeJS.Timeout;
  private readonly unwatch: () => void;

  constructor(
    private readonly health: ProcessHealth,
    private readonly queue: { name: string; concurrency: number; waiting(): Promise<number> },
    private readonly patience = PATIENCE,
  ) {
    this.timer = setInterval(() => void this.look(), patience.lookEveryMs).unref();
    this.unwatch = health.watch(`${queue.name}-worker`, () => this.failure());
  }

  started(): void {
    this.inHand++;
    this.movedAt = performance.now();
    this.waitingSince = undefined;
  }

  ended(succeeded: boolean): void {
    this.inHand--;
    this.movedAt = performance.now();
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

  private async look(): Promise<void> {
    const waiting = this.inHand > 0 ? 0 : await this.queue.waiting().catch(() => 0);
    if (waiting > 0 && this.inHand === 0) this.waitingSince ??= performance.now();
    else this.waitingSince = undefined;
  }

  private failure(): Failure | undefined {
    const { health, queue, patience, waitingSince } = this;
    const worker = `The worker of the queue ${queue.name}`;
    if (waitingSince !== undefined && health.backendsUpFor(waitingSince) > patience.idleMs) {
      const restartCures = this.erredAt < performance.now() - patience.idleMs;
      const advice = restartCures ? 'Restart this process.' : 'The log has the cause.';
      return { message: `${worker} takes none of the jobs that wait. ${advice}`, restartCures };
    }
    const stillFor = health.backendsUpFor(this.movedAt);
    if (this.inHand >= queue.concurrency && stillFor > patience.stuckMs)
      return {
        message: `${worker} ends none of its jobs. Restart this process.`,
        restartCures: true,
      };
    if (
      this.failures >= MOST_FAILURES &&
      stillFor > 0 &&
      performance.now() - this.movedAt < patience.idleMs
    )
      return {
        message: `${worker} fails at every job. The log has the cause.`,
        restartCures: false,
      };
    return undefined;
  }
}
