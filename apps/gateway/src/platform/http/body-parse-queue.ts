import { CallerQueues } from './caller-queues';
import { FairShare } from './fair-share';
import { tryLater } from './http-error';

const MIB = 1024 * 1024;
/** Parsing and checking a smaller body takes a few milliseconds at worst. */
const SMALL_BYTES = 16 * 1024;
/** A timer cannot wait for less. */
const MIN_REST_MS = 1;

/**
 * Parsing and checking a large body can hold the thread for a good part of a second. So callers
 * take turns, one body at a time, and after each the thread is left to other requests for as long.
 */
export class BodyParseQueue {
  private readonly ofCaller = new CallerQueues({ running: 1, waiting: Infinity });
  private readonly ofAll = new CallerQueues({ running: 1, waiting: Infinity });
  private readonly waiting: FairShare;

  constructor(private readonly sharedBytes = 128 * MIB) {
    this.waiting = new FairShare({ shared: sharedBytes, reserved: sharedBytes / 8 });
  }

  /** Resolves when the body may be parsed. Its turn is what the event loop's current round has left. */
  async wait(bytes: number, caller = ''): Promise<void> {
    if (bytes <= SMALL_BYTES) return;
    const release = this.waiting.take(caller, Math.min(bytes, this.sharedBytes));
    if (!release) {
      const message = `More than ${this.sharedBytes / MIB} MiB of large requests are waiting; try again shortly`;
      throw tryLater(503, 'overloaded', message);
    }
    const leaveOwn = await this.ofCaller.enter(caller);
    const leaveAll = await this.ofAll.enter('');
    release();

    const started = performance.now();
    const leave = (): void => {
      leaveAll();
      leaveOwn();
    };
    setImmediate(() => setTimeout(leave, Math.max(MIN_REST_MS, performance.now() - started)));
  }
}
