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
export const MAX_BATCH_ITEMS = 64;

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
      // Lets the other calls of this turn of the event loop join.
      await setImmediate();
      await this.#runBatch(this.#takeBatch());
    }
    this.#running = false;
  }

  async #runBatch(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.options.together(batch.map(({ item }) => item));
      for (const [place, waiting] of batch.entries()) waiting.resolve(results[place]);
    } catch (error) {
      if (error instanceof DatabaseUnavailableError) {
        // An outage is the same for all, and each further batch would wait to find it again.
        for (const waiting of [...batch, ...this.#waiting.splice(0)]) waiting.reject(error);
      } else {
        // Each now goes alone, so only the item that caused the error meets it again.
        for (const waiting of batch) waiting.resolve(undefined);
      }
    }
  }

  #takeBatch(): Waiting<Item, Result>[] {
    let count = 0;
    let total = 0;
    for (const { bytes } of this.#waiting) {
      total += bytes;
      if (count === MAX_BATCH_ITEMS || total > MAX_BATCH_BYTES) break;
      count++;
    }
    return this.#waiting.splice(0, count);
  }
}
