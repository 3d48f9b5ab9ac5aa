import { isMassRemoval } from '@waypost/catalog';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';

/** So few go ahead even if they are all that there is, as when one compose project is taken down. */
const MOST_UNQUESTIONED = 5;
const WINDOW_MS = MINUTE_MS;
/** Removals that follow a hold with no longer pause than this are a part of it. */
const PAUSE_MS = 5 * SECOND_MS;

/** Tells a mass removal, though a cluster reports its Services' removals one at a time. */
export class RecentRemovals {
  #removals: { at: number; count: number }[] = [];
  #heldAt = -Infinity;

  /** `countDeclared` includes the missing ones. It is not asked for an ordinary removal, since it counts rows. */
  async mustHold(
    missing: number,
    countDeclared: () => Promise<number>,
    now = performance.now(),
  ): Promise<boolean> {
    this.#removals = this.#removals.filter(({ at }) => now - at < WINDOW_MS);
    const earlier = this.#removals.reduce((sum, { count }) => sum + count, 0);
    const continuesHold = missing > 1 && now - this.#heldAt < PAUSE_MS;
    const isMass =
      missing > 0 &&
      earlier + missing > MOST_UNQUESTIONED &&
      isMassRemoval(earlier + missing, earlier + (await countDeclared()));
    if (!continuesHold && !isMass) return false;
    this.#heldAt = now;
    this.#removals = [];
    return true;
  }

  isIdle(now = performance.now()): boolean {
    return now - Math.max(this.#heldAt, this.#removals.at(-1)?.at ?? -Infinity) >= WINDOW_MS;
  }

  record(count: number, now = performance.now()): void {
    if (count > 0) this.#removals.push({ at: now, count });
  }
}
