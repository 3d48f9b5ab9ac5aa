import pg from 'pg';
import type { Notification } from 'pg';
import type { Database, OnNotify } from './database';

/** Who listens to what, on a connection that may be replaced. */
export class Channels {
  private readonly listeners = new Map<string, Set<{ onNotify: OnNotify }>>();

  constructor(private readonly run: (sql: string) => Promise<unknown>) {}

  readonly listen: Database['listen'] = async (channel, onNotify) => {
    const listener = { onNotify };
    const listeners = this.listeners.get(channel) ?? new Set();
    this.listeners.set(channel, listeners.add(listener));
    await this.subscribe(channel);
    // The channels are few, so the connection may as well go on listening.
    return async () => {
      listeners.delete(listener);
    };
  };

  readonly deliver = ({ channel, payload }: Notification): void => {
    for (const { onNotify } of this.listeners.get(channel) ?? []) onNotify(payload);
  };

  /** Listens again on a new connection, and tells everyone that there was a gap. */
  async resume(): Promise<void> {
    for (const channel of this.listeners.keys()) {
      await this.subscribe(channel);
      this.deliver({ channel, processId: 0 });
    }
  }

  private async subscribe(channel: string): Promise<void> {
    await this.run(`listen ${pg.escapeIdentifier(channel)}`);
  }
}
