import { isMassRemoval } from '@waypost/catalog';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';

/** So few go ahead even if they are all that there is, as when one compose project is taken down. */
const MOST_UNQUESTIONED = 5;
const WINDOW_MS = MINUTE_MS;
/** Removals that follow a hold with no longer pause than this are a part of it. */
const PAUSE_MS = 5 * SECOND_MS;

/** Tells a mass removal, though a cluster reports its Services' removals one at a time. */
export class RecentRemovals {
  /** When each workload's service was removed. */
  readonly #removals = new Map<string, number>();
  #heldAt = -Infinity;

  /** `countDeclared` includes the missing ones. It is not asked for an ordinary removal, since it counts rows. */
  async mustHold(
    missing: number,
    countDeclared: () => Promise<number>,
    now = performance.now(),
  ): Promise<boolean> {
    this.#expire(now);
    const earlier = this.#removals.size;
    const continuesHold = missing > 1 && now - this.#heldAt < PAUSE_MS;
    const isMass =
      missing > 0 &&
      earlier + missing > MOST_UNQUESTIONED &&
      isMassRemoval(earlier + missing, earlier + (await countDeclared()));
    if (!continuesHold && !isMass) return false;
    this.#heldAt = now;
    this.#removals.clear();
    return true;
  }

  isIdle(now = performance.now()): boolean {
    this.#expire(now);
    return this.#removals.size === 0 && now - this.#heldAt >= PAUSE_MS;
  }

  record(workloads: string[], now = performance.now()): void {
    for (const id of workloads) this.#removals.set(id, now);
  }

  /** For a workload that is back, so that deploying one again and again is no mass removal. */
  forget(id: string): void {
    this.#removals.delete(id);
  }

  #expire(now: number): void {
    for (const [id, at] of this.#removals) if (now - at >= WINDOW_MS) this.#removals.delete(id);
  }
}
