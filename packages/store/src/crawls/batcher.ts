import { setImmediate } from 'node:timers/promises';
import { DatabaseUnavailableError } from '../database';

export interface BatcherOptions<Item, Result> {
  /**
   * Answers in order, with undefined for each item that it leaves out. It must leave out an item
   * rather than wait for a lock on its rows, and must have changed nothing if it throws.
   */
  together(items: Item[]): Promise<(Result | undefined)[]>;
  /** For an item that is large, was left out, or was in a batch that failed. */
  alone(item: Item): Promise<Result>;
  /** About how much the item writes. */
  bytes?(item: Item): number;
}

interface Waiting<Item, Result> {
  item: Item;
  bytes: number;
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
}

export const MAX_ITEM_BYTES = 256 * 1024;
const MAX_BATCH_BYTES = 1024 * 1024;

/**
 * Lets crawls share a statement or a transaction, which costs more than the few rows of one crawl.
 * One batch runs at a time, and the calls that come meanwhile make the next, so that batches grow
 * with the load and a lone call is not delayed.
 */
export class Batcher<Item, Result> {
  readonly #waiting: Waiting<Item, Result>[] = [];
  #running = false;

  constructor(private readonly options: BatcherOptions<Item, Result>) {}

  async run(item: Item): Promise<Result> {
    const bytes = this.options.bytes?.(item) ?? 0;
    if (bytes > MAX_ITEM_BYTES) return this.options.alone(item);
    const result = await new Promise<Result | undefined>((resolve, reject) => {
      this.#waiting.push({ item, bytes, resolve, reject });
      if (!this.#running) void this.#runBatches();
    });
    return result ?? this.options.alone(item);
  }

  async #runBatches(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await setImmediate();
      const batch = this.#takeBatch();
      try {
        const results = await this.options.together(batch.map(({ item }) => item));
        for (const [place, waiting] of batch.entries()) waiting.resolve(results[place]);
      } catch (error) {
        // An outage is the same for all, and each further batch would wait to find it again.
        if (error instanceof DatabaseUnavailableError)
          for (const waiting of [...batch, ...this.#waiting.splice(0)]) waiting.reject(error);
        // Alone, only the item that caused the error meets it.
        else for (const waiting of batch) waiting.resolve(undefined);
      }
    }
    this.#running = false;
  }

  #takeBatch(): Waiting<Item, Result>[] {
    let total = 0;
    const firstOver = this.#waiting.findIndex(({ bytes }) => (total += bytes) > MAX_BATCH_BYTES);
    return this.#waiting.splice(0, firstOver < 0 ? this.#waiting.length : firstOver);
  }
}
