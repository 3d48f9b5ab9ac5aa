import type { Readable } from 'node:stream';
import { incompleteBody, tryLater } from './refusal';

const MIB = 1024 * 1024;
const MOST_DROPPED_BYTES = 32 * MIB;
/** No more than a connection's own buffers take, so such a body is always read. */
const SMALL_BYTES = 64 * 1024;

/** Reads request bodies into memory, and bounds what the unfinished ones hold together. */
export class BodyReader {
  private heldBytes = 0;

  constructor(private readonly mostHeldBytes = 128 * MIB) {}

  /**
   * Nothing for a body past `maxBytes`. The rest of a refused body is read and dropped, since a
   * client that is cut off never sees the refusal.
   */
  read(stream: Readable, maxBytes: number): Promise<Buffer | undefined> {
    return new Promise((resolve, reject) => {
      // The caller left while it was being identified, and no event will follow.
      if (stream.destroyed) return reject(incompleteBody());
      let chunks: Buffer[] | undefined = [];
      let size = 0;
      const drop = (): void => {
        for (const { length } of chunks ?? []) this.heldBytes -= length;
        chunks = undefined;
      };

      stream.on('data', (chunk: Buffer) => {
        size += chunk.length;
        const crowded =
          size > SMALL_BYTES && this.heldBytes > Math.max(this.mostHeldBytes, maxBytes);
        if (size > maxBytes || crowded) drop();
        if (size > maxBytes + MOST_DROPPED_BYTES) resolve(undefined);
        if (chunks?.push(chunk)) this.heldBytes += chunk.length;
      });
      stream.on('end', () => {
        if (chunks) resolve(Buffer.concat(chunks));
        else if (size > maxBytes) resolve(undefined);
        else reject(tryLater(503, 'overloaded', 'Too many large requests are under way'));
        drop();
      });
      stream.on('error', () => reject(incompleteBody()));
      stream.on('close', drop);
    });
  }
}
