import { SECOND_MS } from '@waypost/model';

export interface SlowProbeLimits {
  /** How long a probe may keep its worker. */
  afterMs: number;
  /** With this many, a team's further probes wait. Those that were claimed already still run. */
  perTeam: number;
  /** Past this many, a slow probe keeps its worker. */
  inAll: number;
}

const LIMITS: SlowProbeLimits = { afterMs: SECOND_MS, perTeam: 128, inAll: 4096 };

/** Slow probes go on without a worker, so that one team's slow services delay only that team's probes. */
export class SlowProbes {
  readonly #running = new Set<Promise<void>>();
  readonly #byTeam = new Map<string, number>();

  constructor(private readonly limits = LIMITS) {}

  /** The teams whose probes are not to be claimed now. */
  get busyTeams(): string[] {
    return [...this.#byTeam].flatMap(([team, count]) => (count >= this.limits.perTeam ? team : []));
  }

  /** Resolves when the probe's worker is free. The probe must not reject. */
  async watch(team: string, probe: Promise<void>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, this.limits.afterMs, true)));
    const isSlow = await Promise.race([probe, late]);
    clearTimeout(timer);
    if (!isSlow) return;

    this.#count(team, 1);
    const ended = probe.then(() => {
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
