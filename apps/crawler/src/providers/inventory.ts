import { sameJson } from '@waypost/model';
import type { Workload } from '@waypost/model';

/** Twice the services that a team may have, which leaves room for marks that list nothing. */
export const MOST_TEAM_WORKLOADS = 10_000;

/** The marked workloads that a provider has seen, and which of them the store has yet to follow. */
export class Inventory {
  /** In the order in which they changed. Whoever writes one to the store deletes it here. */
  readonly changed = new Set<string>();
  /** When each was found to be gone. Whoever writes one to the store deletes it here. */
  readonly missing = new Map<string, number>();
  /** With or without marks. */
  readonly #existing = new Set<string>();
  readonly #workloads = new Map<string, Workload>();
  readonly #teamSizes = new Map<string | undefined, number>();

  get(id: string): Workload | undefined {
    return this.#workloads.get(id);
  }

  exists(id: string): boolean {
    return this.#existing.has(id);
  }

  delete(id: string): void {
    this.update(id);
    this.#existing.delete(id);
  }

  /** Without a workload, it has no mark. */
  update(id: string, workload?: Workload): void {
    this.#existing.add(id);
    const known = this.#workloads.get(id);
    if (sameJson(known, workload)) return;
    if (known) this.#count(known, -1);
    if (!workload) {
      this.#workloads.delete(id);
      this.changed.delete(id);
      this.missing.set(id, performance.now());
    } else if (known || (this.#teamSizes.get(workload.owner) ?? 0) < MOST_TEAM_WORKLOADS) {
      this.#count(workload, 1);
      this.#workloads.set(id, workload);
      this.changed.add(id);
      this.missing.delete(id);
    }
  }

  /** Takes all the workloads whose ids start with `scope`. */
  replace(scope: string, workloads: Workload[], existing: string[] = []): void {
    const marked = new Set(workloads.map(({ id }) => id));
    for (const id of this.#existing) if (id.startsWith(scope) && !marked.has(id)) this.delete(id);
    for (const id of existing) this.#existing.add(id);
    for (const workload of workloads) this.update(workload.id, workload);
  }

  /** Has everything written again. `stored` are the store's workloads for which the evidence is complete. */
  compareWith(stored: string[]): void {
    for (const id of this.#workloads.keys()) this.changed.add(id);
    for (const id of stored)
      if (!this.#workloads.has(id) && !this.missing.has(id))
        this.missing.set(id, performance.now());
  }

  #count({ owner }: Workload, by: number): void {
    const size = (this.#teamSizes.get(owner) ?? 0) + by;
    if (size > 0) this.#teamSizes.set(owner, size);
    else this.#teamSizes.delete(owner);
  }
}
