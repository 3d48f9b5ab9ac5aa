const PER_TURN = 4;

/**
 * Lets a few requests through in each turn of the event loop. Node accepts one connection a turn,
 * so if a turn served a whole flood, new callers and health checks would wait for minutes.
 */
export class EventLoopLimiter {
  private readonly line: (() => void)[] = [];
  private passed = 0;

  get waiting(): number {
    return this.line.length;
  }

  pass(): Promise<void> {
    return new Promise((resolve) => {
      this.line.push(resolve);
      this.letThrough();
    });
  }

  private letThrough(): void {
    for (const resolve of this.line.splice(0, PER_TURN - this.passed)) {
      if (this.passed++ === 0) setImmediate(() => this.startTurn());
      resolve();
    }
  }

  private startTurn(): void {
    this.passed = 0;
    this.letThrough();
  }
}
