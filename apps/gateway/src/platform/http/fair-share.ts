/**
 * Divides something scarce among callers. While there is room, one caller may take all of `shared`.
 * After that, only a caller who holds no more than `reserved` is served, up to twice `shared` in all.
 */
export class FairShare {
  private readonly held = new Map<string, number>();
  private total = 0;

  constructor(private readonly size: { shared: number; reserved: number }) {}

  hasRoom(caller: string, amount = 1): boolean {
    const { shared, reserved } = this.size;
    if (this.total + amount <= shared) return true;
    return this.heldBy(caller) + amount <= reserved && this.total + amount <= 2 * shared;
  }

  /** Gives the function that hands it back, or nothing when there is no room. */
  take(caller: string, amount = 1): (() => void) | undefined {
    if (!this.hasRoom(caller, amount)) return undefined;
    this.add(caller, amount);
    let taken = true;
    return () => {
      if (taken) this.add(caller, -amount);
      taken = false;
    };
  }

  private heldBy(caller: string): number {
    return this.held.get(caller) ?? 0;
  }

  private add(caller: string, amount: number): void {
    const held = this.heldBy(caller) + amount;
    if (held > 0) this.held.set(caller, held);
    else this.held.delete(caller);
    this.total += amount;
  }
}
