import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { FairShare } from '../../../platform/http/fair-share';

const MIB = 1024 * 1024;
/** Of one message in an answer that has to be read before it is passed on. */
export const MAX_HELD_BYTES = 32 * MIB;
/** No more than a connection's own buffers take. */
const SMALL_BYTES = 64 * 1024;

/** What all answers of one process may hold together, divided among the services. */
export function answerMemory(): FairShare {
  return new FairShare({ shared: 256 * MIB, reserved: MAX_HELD_BYTES });
}

/** Keeps the chunks of one message. `clear` must be called when its answer ends. */
export class HeldBytes {
  private chunks: Buffer[] = [];
  private size = 0;
  private release?: () => void;

  constructor(
    private readonly memory: FairShare,
    private readonly service: string,
  ) {}

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** False when there is no room for it. */
  add(chunk: Buffer): boolean {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.size <= SMALL_BYTES) return true;
    this.release?.();
    this.release =
      this.size > MAX_HELD_BYTES ? undefined : this.memory.take(this.service, this.size);
    return this.release !== undefined;
  }

  take(): Buffer {
    const whole =
      this.chunks.length === 1 ? (this.chunks[0] as Buffer) : Buffer.concat(this.chunks);
    this.clear();
    return whole;
  }

  clear(): void {
    this.release?.();
    [this.chunks, this.size, this.release] = [[], 0, undefined];
  }
}

export function isEncoded(encoding: string | string[] | number | undefined): boolean {
  return encoding !== undefined && !/^(?:identity)?$/i.test(String(encoding));
}

/** Nothing for an unknown encoding, or one that grows past the limit. */
export function decoded(body: Buffer, encoding: string): Buffer | undefined {
  const maxOutputLength = MAX_HELD_BYTES;
  try {
    if (/^br$/i.test(encoding)) return brotliDecompressSync(body, { maxOutputLength });
    return unzipSync(body, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return undefined;
  }
}
