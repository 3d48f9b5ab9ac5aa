/**
 * Divides a limited resource, such as slots or bytes, among callers. While there is room, one
 * caller may take all of `shared`. After that, only a caller who uses no more than `reserved` is
 * served, up to twice `shared` in all.
 */
export class FairShare {
  private readonly used = new Map<string, number>();
  private total = 0;

  constructor(private readonly size: { shared: number; reserved: number }) {}

  hasRoom(caller: string, amount = 1): boolean {
    const { shared, reserved } = this.size;
    if (this.total + amount <= shared) return true;
    return this.usedBy(caller) + amount <= reserved && this.total + amount <= 2 * shared;
  }

  /** Gives the function that releases it, or nothing when there is no room. */
  take(caller: string, amount = 1): (() => void) | undefined {
    if (!this.hasRoom(caller, amount)) return undefined;
    this.add(caller, amount);
    let taken = true;
    return () => {
      if (taken) this.add(caller, -amount);
      taken = false;
    };
  }

  private usedBy(caller: string): number {
    return this.used.get(caller) ?? 0;
  }

  private add(caller: string, amount: number): void {
    const used = this.usedBy(caller) + amount;
    if (used > 0) this.used.set(caller, used);
    else this.used.delete(caller);
    this.total += amount;
  }
}
