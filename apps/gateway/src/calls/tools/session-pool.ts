import { Injectable } from '@nestjs/common';
import type { BeforeApplicationShutdown } from '@nestjs/common';
import type { RelayOptions, RelaySession } from '@waypost/connectors';
import { MINUTE_MS } from '@waypost/model';
import { LRUCache } from 'lru-cache';

const MAX_SESSIONS = 2000;
const IDLE_MS = 5 * MINUTE_MS;

export interface SessionRequest {
  /** The same for calls that may share a session. */
  key: string;
  /** Whether `key` stands for one caller. If not, only a session without state is kept. */
  isOneCaller: boolean;
  /** Also ends the session, so it has the latest credentials. */
  client: RelayOptions['client'];
  open: () => Promise<RelaySession>;
}

export interface Lease {
  session: RelaySession;
  /** Whether an earlier call opened it, so that the server may have forgotten it since. */
  isReused: boolean;
  release(): void;
  /** Keeps later calls from using it. */
  discard(): void;
}

/** A session that is ended once it has left the pool and its last call is over. */
class PooledSession {
  private users = 0;
  private isRetired = false;

  constructor(
    readonly opened: Promise<RelaySession>,
    private client: RelayOptions['client'],
  ) {}

  use(client: RelayOptions['client']): void {
    this.users++;
    this.client = client;
  }

  release(): Promise<void> {
    this.users--;
    return this.closeIfUnused();
  }

  retire(): Promise<void> {
    this.isRetired = true;
    return this.closeIfUnused();
  }

  private async closeIfUnused(): Promise<void> {
    if (!this.isRetired || this.users > 0) return;
    await this.opened.then(
      (session) => session.close(this.client),
      () => {},
    );
  }
}

/** Keeps each caller's upstream sessions open between its calls. */
@Injectable()
export class SessionPool implements BeforeApplicationShutdown {
  private readonly closing = new Set<Promise<void>>();
  private readonly sessions = new LRUCache<string, PooledSession>({
    max: MAX_SESSIONS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (pooled) => {
      const closed = pooled.retire().finally(() => this.closing.delete(closed));
      this.closing.add(closed);
    },
  });

  async beforeApplicationShutdown(): Promise<void> {
    this.sessions.clear();
    await Promise.all(this.closing);
  }

  async lease({ key, isOneCaller, client, open }: SessionRequest): Promise<Lease> {
    const known = this.sessions.get(key);
    const pooled = known ?? new PooledSession(open(), client);
    const discard = (): void => {
      if (this.sessions.peek(key) === pooled) this.sessions.delete(key);
    };
    pooled.use(client);
    if (!known && isOneCaller) this.sessions.set(key, pooled);
    const session = await pooled.opened.catch((error: unknown) => {
      discard();
      throw error;
    });
    if (!known && !isOneCaller) {
      if (session.isStateless) this.sessions.set(key, pooled);
      else void pooled.retire();
    }
    return {
      session,
      isReused: known !== undefined,
      release: () => void pooled.release(),
      discard,
    };
  }
}
