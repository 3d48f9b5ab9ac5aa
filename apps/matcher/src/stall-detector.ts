/** Counts the checks in a row at which a thread had work and finished none. Checks, and not time, so that a pause of the whole process is not blamed on it. */
export class StallDetector {
  private waiting = 0;
  private checks = 0;

  track<T>(call: Promise<T>): Promise<T> {
    this.waiting++;
    return call.finally(() => {
      this.waiting--;
      this.checks = 0;
    });
  }

  get isIdle(): boolean {
    return this.waiting === 0;
  }

  /** Call it each second. */
  check(): number {
    return this.isIdle ? 0 : ++this.checks;
  }
}
