import type { Logger } from './logging/logger';

const CHECK_EVERY_MS = 1000;

export interface Failure {
  /** What has stopped and what to do. Admins read it in `waypost status`. */
  message: string;
  /** Fails `/healthz`. Never true for an outage of PostgreSQL or Redis. */
  restartCures: boolean;
  /** Only for the log. */
  err?: unknown;
}

export interface FailingPart extends Omit<Failure, 'err'> {
  /** A fixed name, such as `index`, since it becomes a metric's label. */
  part: string;
  since: string;
}

/** Where the parts of a process say that they cannot do their job. Each transition is logged once. */
export class ProcessHealth {
  readonly #failing = new Map<string, FailingPart>();
  readonly #listeners = new Set<() => void>();
  #backendsAnswer = (): boolean => true;
  #backendsLastDownAt = 0;

  constructor(private readonly logger: Logger) {}

  get failing(): FailingPart[] {
    return [...this.#failing.values()];
  }

  get needsRestart(): boolean {
    return this.failing.some(({ restartCures }) => restartCures);
  }

  /** Says how to tell that the backends answer, so that no part is blamed for their outage. */
  dependOn(backendsAnswer: () => boolean): void {
    this.#backendsAnswer = backendsAnswer;
  }

  /** For how many milliseconds since that `performance.now()` they have answered without a break. */
  backendsUpFor(since: number): number {
    const now = performance.now();
    if (!this.#backendsAnswer()) this.#backendsLastDownAt = now;
    return now - Math.max(since, this.#backendsLastDownAt);
  }

  /** May be called on every failed attempt. */
  fail(part: string, { message, restartCures, err }: Failure): void {
    const known = this.#failing.get(part);
    const since = known?.since ?? new Date().toISOString();
    this.#failing.set(part, { part, message, restartCures, since });
    if (known?.restartCures === restartCures) return;
    this.logger.error({ part, restartCures, err }, message);
    this.#announce();
  }

  /** May be called on every success. */
  recover(part: string): void {
    if (!this.#failing.delete(part)) return;
    this.logger.info({ part }, 'A part that had failed works again');
    this.#announce();
  }

  /** For a part that hangs, and so cannot report: asks `check` each second. Gives the function that stops. */
  watch(part: string, check: () => Failure | undefined): () => void {
    const timer = setInterval(() => {
      const failure = check();
      if (failure) this.fail(part, failure);
      else this.recover(part);
    }, CHECK_EVERY_MS).unref();
    return () => {
      clearInterval(timer);
      this.#failing.delete(part);
    };
  }

  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
