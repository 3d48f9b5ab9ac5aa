import { setTimeout as sleep } from 'node:timers/promises';
import type { StreamedResponse } from '@waypost/outbound';
import { isEventStream, readEvents, receive } from './channel';
import type { Sending } from './channel';

/** Some servers send a stream's headers only with its first event. */
const OPEN_MS = 500;

/** A session's GET stream. Many servers ask for input there, and not on the stream of the call. */
export class StandaloneStream {
  private readonly closed = new AbortController();
  private readonly calls = new Set<Sending>();
  private opened?: Promise<unknown>;

  /** Runs a call. A request of the server goes to the oldest one that is under way. */
  async during<T>(
    call: Sending,
    open: (signal: AbortSignal) => Promise<StreamedResponse>,
    run: () => Promise<T>,
  ): Promise<T> {
    this.calls.add(call);
    try {
      await (this.opened ??= Promise.race([
        this.open(open),
        sleep(OPEN_MS, undefined, { ref: false }),
      ]));
      return await run();
    } finally {
      this.calls.delete(call);
    }
  }

  close(): void {
    this.closed.abort();
  }

  /** A stream that ends is opened again by the next call. One that is refused is not. */
  private async open(open: (signal: AbortSignal) => Promise<StreamedResponse>): Promise<void> {
    const response = await open(this.closed.signal).catch(() => undefined);
    if (!response?.ok || !isEventStream(response)) return response?.discard();
    const onEvent = ({ data }: { data: string }): void => {
      const [received, [oldest]] = [receive(data), this.calls];
      if (received?.message.id !== undefined) oldest?.onMessage?.(received);
    };
    void readEvents(response, { onEvent })
      .catch(() => {})
      .then(() => (this.opened = undefined));
  }
}
