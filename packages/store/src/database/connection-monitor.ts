import type { Logger } from '@waypost/runtime';
import pg from 'pg';
import type { Client, ClientConfig } from 'pg';
import { Channels } from './channels';
import { isBehindPooler } from './session';

const BEAT_MS = 1000;
/** Beats are counted rather than timed, so a pause of our own is not blamed on the server. */
const SILENT_BEATS = 3;

/**
 * One connection apart from the pool. It receives notifications, and its heartbeat tells a server
 * that hangs from a query that is merely slow.
 */
export class ConnectionMonitor {
  // While there is no connection, `resume` will make up for a LISTEN that failed.
  readonly channels = new Channels(async (sql) => {
    // Behind a pooler, a LISTEN would stay on a session that goes on to serve other clients.
    if (!this.isPooled) await this.client?.query(sql).catch(() => {});
  });
  isPooled = false;
  state: 'up' | 'down' | 'silent' = 'up';
  private client?: Client;
  private unansweredBeats?: number;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly config: ClientConfig,
    private readonly logger: Logger,
    private readonly onSilence: () => void,
  ) {}

  /** Rejects if the first connection cannot be made. */
  async start(): Promise<void> {
    await this.connect();
    this.timer = setInterval(() => void this.beat(), BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.drop();
  }

  private async connect(): Promise<void> {
    const client = new pg.Client(this.config);
    this.client = client;
    client.on('error', () => {}).on('notification', this.channels.deliver);
    await client.connect();
    this.isPooled = await isBehindPooler(client);
    await this.channels.resume();
  }

  private async beat(): Promise<void> {
    if (this.unansweredBeats !== undefined) {
      if (++this.unansweredBeats >= SILENT_BEATS) this.markSilent();
      return;
    }
    this.unansweredBeats = 0;
    try {
      await (this.client ? this.client.query('select 1') : this.connect());
      this.enter('up');
      // No notification comes, so every listener is told that it may have missed some.
      if (this.isPooled) await this.channels.resume();
    } catch (error) {
      this.drop();
      if (this.unansweredBeats < SILENT_BEATS) this.enter('down', error);
    }
    this.unansweredBeats = undefined;
  }

  private markSilent(): void {
    this.enter('silent');
    this.drop();
    this.onSilence();
  }

  private drop(): void {
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }

  private enter(state: ConnectionMonitor['state'], err?: unknown): void {
    if (state === this.state || !this.timer) return;
    this.state = state;
    if (state === 'up') this.logger.info('PostgreSQL is back');
    else this.logger.warn({ err }, `PostgreSQL is ${state === 'down' ? 'down' : 'not answering'}`);
  }
}
