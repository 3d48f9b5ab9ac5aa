import type { IndexedService } from './indexed-service';

function keysOf({ key, entries }: IndexedService): Set<string> {
  return new Set([key, ...entries.map((entry) => entry.key)]);
}

/** Services by their own identifiers and those of their entries, so that a look-up visits no others. */
export class IdentifierIndex {
  private readonly byKey = new Map<string, Set<IndexedService>>();

  of(key: string): Iterable<IndexedService> {
    return this.byKey.get(key) ?? [];
  }

  add(service: IndexedService): void {
    for (const key of keysOf(service)) {
      this.byKey.set(key, (this.byKey.get(key) ?? new Set<IndexedService>()).add(service));
    }
  }

  /** Call it before the service's entries change. */
  remove(service: IndexedService): void {
    for (const key of keysOf(service)) {
      const holders = this.byKey.get(key);
      if (holders?.delete(service) && holders.size === 0) this.byKey.delete(key);
    }
  }
}
