import type { Readable } from 'node:stream';
import { FairShare } from './fair-share';
import { HttpError, incompleteBody, tryLater } from './http-error';

const MIB = 1024 * 1024;
const MAX_DROPPED_BYTES = 32 * MIB;
/** No more than a connection's own buffers take, so such a body is always read. */
const SMALL_BYTES = 64 * 1024;
const MAX_IDLE_MS = 30_000;

/** Reads request bodies into memory, and bounds the memory that unfinished ones take together. */
export class BodyReader {
  private readonly memory: FairShare;

  constructor(
    private readonly sharedBytes = 128 * MIB,
    private readonly maxIdleMs = MAX_IDLE_MS,
  ) {
    this.memory = new FairShare({ shared: sharedBytes, reserved: sharedBytes / 8 });
  }

  /**
   * Nothing for a body past `maxBytes`. The rest of a refused body is read and dropped, since a
   * client that is cut off never sees the error.
   */
  read(stream: Readable, maxBytes: number, caller = ''): Promise<Buffer | undefined> {
    return new Promise((resolve, reject) => {
      // The caller left while it was being identified, and no event will follow.
      if (stream.destroyed) return reject(incompleteBody());
      let chunks: Buffer[] | undefined = [];
      let size = 0;
      let taken = 0;
      let release: (() => void) | undefined;
      const drop = (): void => {
        release?.();
        chunks = undefined;
      };
      const fail = (httpError: HttpError): void => {
        clearTimeout(idle);
        drop();
        reject(httpError);
      };
      const idle = setTimeout(() => fail(stalled(this.maxIdleMs)), this.maxIdleMs);

      stream.on('data', (chunk: Buffer) => {
        idle.refresh();
        size += chunk.length;
        if (size > maxBytes) drop();
        if (size > maxBytes + MAX_DROPPED_BYTES) resolve(undefined);
        // One body may be larger than all that is shared, where the operator allows such bodies.
        if (chunks && size > SMALL_BYTES && taken < this.sharedBytes) {
          release?.();
          taken = Math.min(size, this.sharedBytes);
          release = this.memory.take(caller, taken);
          if (!release) drop();
        }
        chunks?.push(chunk);
      });
      stream.on('end', () => {
        if (chunks) resolve(Buffer.concat(chunks));
        else if (size > maxBytes) resolve(undefined);
        else
          reject(
            tryLater(503, 'overloaded', 'Too many large requests are under way; try again shortly'),
          );
        clearTimeout(idle);
        drop();
      });
      stream.on('error', () => fail(incompleteBody()));
      stream.on('close', () => stream.readableEnded || fail(incompleteBody()));
    });
  }
}

function stalled(idleMs: number): HttpError {
  const message = `No part of the body came for ${idleMs / 1000} seconds`;
  return new HttpError(408, 'timeout', message, { headers: { connection: 'close' } });
}
