const MAX_WAITING = 512;
/** This many may always wait, however slow the machine is. */
const FEW = 32;
const MAX_WAIT_MS = 1000;

/** Refuses work at once when it could only be answered late, which also bounds memory. */
export class LoadShedder {
  /** In order of arrival. */
  private readonly waiting = new Set<{ since: number }>();

  /** Gives the function to call when the work is done, or nothing when there is too much already. */
  enter(now = performance.now()): (() => void) | undefined {
    const [oldest] = this.waiting;
    const isLate = oldest !== undefined && now - oldest.since > MAX_WAIT_MS;
    if (this.waiting.size >= (isLate ? FEW : MAX_WAITING)) return undefined;
    const ticket = { since: now };
    this.waiting.add(ticket);
    return () => void this.waiting.delete(ticket);
  }
}
