import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { ProviderLease, ProvidersRepository } from '@waypost/store';
import type { Inventory } from './inventory';
import { RecentRemovals } from './recent-removals';

const BATCH = 250;
/** A workload that is deleted and made again at once keeps its service, and removals are judged together. */
const GRACE_MS = 2 * SECOND_MS;
const RETRY_REFUSED_MS = 5 * SECOND_MS;
/** It mends what no event announces, and ends the holds whose time is up. */
const COMPARE_EVERY_MS = MINUTE_MS;

type Missing = [id: string, since: number];

interface Parts {
  providers: ProvidersRepository;
  lease: ProviderLease;
  inventory: Inventory;
  /** Whether the provider would know by now if this workload existed. */
  hasEvidenceOn: (id: string) => boolean;
  holdMs: number;
}

/** Writes an inventory's changes to the store. What fails to be written is tried again in the next run. */
export class StoreWriter {
  /** By the scope in which they are judged. */
  readonly #removals = new Map<string, RecentRemovals>();
  /** In the order in which they are tried again. */
  readonly #refused = new Set<string>();
  /** It shrinks while writes fail, so that one that the store refuses does not block the rest. */
  #batch = BATCH;
  #retryAt = 0;
  #compareAt = 0;

  constructor(private readonly parts: Parts) {}

  compareSoon(): void {
    this.#compareAt = 0;
  }

  /** Writes one batch of each kind, and says whether more is waiting. */
  async run(): Promise<boolean> {
    const { providers, lease, inventory, hasEvidenceOn, holdMs } = this.parts;
    const now = performance.now();
    if (now >= this.#compareAt) {
      this.#compareAt = now + Math.min(COMPARE_EVERY_MS, Math.max(holdMs, GRACE_MS));
      for (const [scope, removals] of this.#removals)
        if (removals.isIdle()) this.#removals.delete(scope);
      inventory.compareWith((await providers.workloads(lease.provider)).filter(hasEvidenceOn));
    }
    if (now >= this.#retryAt) {
      this.#retryAt = now + RETRY_REFUSED_MS;
      for (const id of takeBatch(this.#refused, BATCH)) inventory.changed.add(id);
    }
    await this.#withdrawMissing();
    await this.#declareChanged();
    return inventory.changed.size > 0;
  }

  async #declareChanged(): Promise<void> {
    const { providers, lease, inventory } = this.parts;
    const ids = takeBatch(inventory.changed, this.#batch);
    const workloads = ids.flatMap((id) => inventory.get(id) ?? []);
    if (workloads.length === 0) return;
    try {
      const refused = new Set(await providers.declare(lease, workloads));
      for (const id of ids) {
        for (const scope of ['', groupOf(id)]) this.#removals.get(scope)?.forget(id);
        if (refused.has(id)) this.#refused.add(id);
        else this.#refused.delete(id);
      }
      this.#batch = Math.min(BATCH, this.#batch * 2);
    } catch (error) {
      this.#batch = Math.ceil(ids.length / 4);
      for (const id of ids) inventory.changed.add(id);
      throw error;
    }
  }

  /**
   * A workload that has only lost its mark can still be called, so its removal is judged within
   * its own namespace or project, where no other team's removals can have it held.
   */
  async #withdrawMissing(): Promise<void> {
    const { inventory } = this.parts;
    const byScope = new Map<string, Missing[]>();
    for (const entry of inventory.missing) {
      const [id] = entry;
      const scope = inventory.exists(id) ? groupOf(id) : '';
      if (!byScope.get(scope)?.push(entry)) byScope.set(scope, [entry]);
    }
    for (const [scope, missing] of byScope) await this.#withdraw(scope, missing);
  }

  async #withdraw(scope: string, missing: Missing[]): Promise<void> {
    const { providers, lease, inventory, holdMs } = this.parts;
    const due = missing.filter(([, since]) => performance.now() - since >= GRACE_MS);
    if (due.length === 0) return;

    const removals = this.#removals.get(scope) ?? new RecentRemovals();
    this.#removals.set(scope, removals);
    const idsOf = (entries: Missing[]): string[] => entries.map(([id]) => id);
    const count = (which: string[] | string): Promise<number> =>
      providers.countDeclared(lease.provider, which);
    const isHeld = await removals.mustHold(await count(idsOf(missing)), () => count(scope));
    if (isHeld) {
      await providers.hold(lease, idsOf(missing));
    } else {
      removals.record(await providers.remove(lease, idsOf(due), holdMs));
    }
    for (const [id, since] of isHeld ? missing : due)
      if (inventory.missing.get(id) === since) inventory.missing.delete(id);
  }
}

/** The start of its id that names its namespace or project. */
function groupOf(id: string): string {
  return id.slice(0, id.indexOf('/') + 1);
}

function takeBatch(ids: Set<string>, size: number): string[] {
  const batch: string[] = [];
  for (const id of ids) {
    if (batch.length === size) break;
    batch.push(id);
    ids.delete(id);
  }
  return batch;
}
