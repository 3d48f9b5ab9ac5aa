const PER_ITERATION = 4;

/**
 * Lets a few requests through in each iteration of the event loop. Node accepts one connection per
 * iteration, so if one served a whole flood, new callers and health checks would wait for minutes.
 */
export class EventLoopLimiter {
  private readonly queue: (() => void)[] = [];
  private passed = 0;

  get waiting(): number {
    return this.queue.length;
  }

  pass(): Promise<void> {
    return new Promise((resolve) => {
      this.queue.push(resolve);
      this.letThrough();
    });
  }

  private letThrough(): void {
    for (const resolve of this.queue.splice(0, PER_ITERATION - this.passed)) {
      if (this.passed++ === 0) setImmediate(() => this.startIteration());
      resolve();
    }
  }

  private startIteration(): void {
    this.passed = 0;
    this.letThrough();
  }
}
