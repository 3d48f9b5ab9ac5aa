const MAX_WAIT_MS = 50;
const MAX_ITEMS = 500;

/**
 * Puts off work that no answer waits for. Done for many requests in a row, it costs a fraction of
 * what it does between them, where its code and data have left the processor's caches.
 */
export class Batch<T> {
  private items: T[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly handle: (items: T[]) => void) {}

  add(item: T): void {
    if (this.items.push(item) >= MAX_ITEMS) this.flush();
    else this.timer ??= setTimeout(this.flush, MAX_WAIT_MS).unref();
  }

  readonly flush = (): void => {
    const { items } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.items = [];
    if (items.length > 0) this.handle(items);
  };
}
