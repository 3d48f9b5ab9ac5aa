export interface SlowJobLimits {
  /** How long a job may keep its worker. */
  afterMs: number;
  /** With this many, a team's further jobs wait. Those that were claimed already still run. */
  perTeam: number;
  /** Past this many, a slow job keeps its worker. */
  inAll: number;
}

/** Slow jobs go on without a worker, so that one team's slow services delay only that team's jobs. */
export class SlowJobs {
  readonly #running = new Set<Promise<void>>();
  readonly #byTeam = new Map<string, number>();

  constructor(private readonly limits: SlowJobLimits) {}

  /** The teams whose jobs are not to be claimed now. */
  get busyTeams(): string[] {
    return [...this.#byTeam].flatMap(([team, count]) => (count >= this.limits.perTeam ? team : []));
  }

  /** Resolves when the job's worker is free. The job must not reject. */
  async watch(team: string, job: Promise<void>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, this.limits.afterMs, true)));
    const isSlow = await Promise.race([job, late]);
    clearTimeout(timer);
    if (!isSlow) return;

    this.#count(team, 1);
    const ended = job.then(() => {
      this.#count(team, -1);
      this.#running.delete(ended);
    });
    this.#running.add(ended);
    if (this.#running.size > this.limits.inAll) await ended;
  }

  async ended(): Promise<void> {
    await Promise.all(this.#running);
  }

  #count(team: string, change: number): void {
    const count = (this.#byTeam.get(team) ?? 0) + change;
    if (count > 0) this.#byTeam.set(team, count);
    else this.#byTeam.delete(team);
  }
}
