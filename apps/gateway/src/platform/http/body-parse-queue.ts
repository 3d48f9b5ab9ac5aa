import { CallerQueues } from './caller-queues';
import { FairShare } from './fair-share';
import { tryLater } from './http-error';

const MIB = 1024 * 1024;
/** Parsing and checking a smaller body takes a few milliseconds at worst. */
const SMALL_BYTES = 16 * 1024;
/** A timer cannot wait for less. */
const MIN_PAUSE_MS = 1;

/**
 * Parsing and checking a large body can block the thread for a good part of a second. So bodies are
 * parsed one at a time, round-robin by caller, and each is followed by a pause as long as it took.
 */
export class BodyParseQueue {
  private readonly ofCaller = new CallerQueues({ running: 1, waiting: Infinity });
  private readonly ofAll = new CallerQueues({ running: 1, waiting: Infinity });
  private readonly waiting: FairShare;

  constructor(private readonly sharedBytes = 128 * MIB) {
    this.waiting = new FairShare({ shared: sharedBytes, reserved: sharedBytes / 8 });
  }

  /**
   * Resolves when the body may be parsed. The rest of this event loop iteration counts as its
   * parsing time.
   */
  async wait(bytes: number, caller = ''): Promise<void> {
    if (bytes <= SMALL_BYTES) return;
    const releaseBytes = this.waiting.take(caller, Math.min(bytes, this.sharedBytes));
    if (!releaseBytes) {
      const message = `More than ${this.sharedBytes / MIB} MiB of large requests are waiting; try again shortly`;
      throw tryLater(503, 'overloaded', message);
    }
    const releaseOwn = await this.ofCaller.enter(caller);
    const releaseAll = await this.ofAll.enter('');
    releaseBytes();

    const started = performance.now();
    const release = (): void => {
      releaseAll();
      releaseOwn();
    };
    setImmediate(() => setTimeout(release, Math.max(MIN_PAUSE_MS, performance.now() - started)));
  }
}
