import type { Caller } from '@waypost/model';

const MAX_PER_QUERY = 1000;

type Read = (hashes: string[]) => Promise<Map<string, Caller>>;
interface Batch {
  hashes: Set<string>;
  callers: Promise<Map<string, Caller>>;
}

/**
 * Looks tokens up in batches, one query at a time, so that a flood of them, valid or not, takes one
 * of the store's connections. A query starts after its requests came, and so sees every revocation.
 */
export class TokenLookup {
  private next?: Batch;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly read: Read) {}

  async callerOf(hash: string): Promise<Caller | undefined> {
    if (!this.next || this.next.hashes.size >= MAX_PER_QUERY) this.next = this.queueBatch();
    const { hashes, callers } = this.next;
    hashes.add(hash);
    return (await callers).get(hash);
  }

  private queueBatch(): Batch {
    const hashes = new Set<string>();
    const run = (): ReturnType<Read> => {
      if (this.next?.hashes === hashes) this.next = undefined;
      return this.read([...hashes]);
    };
    const callers = this.last.then(run, run);
    this.last = callers;
    return { hashes, callers };
  }
}
