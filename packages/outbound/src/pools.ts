import { Pool } from 'undici';
import type { buildConnector } from 'undici';

/** Bounds idle sockets and memory, however many origins a crawl meets. */
const MAX_POOLS = 256;

/** Connection pools by key. The least recently used is evicted, and closes once its requests end. */
export class Pools {
  private readonly open = new Map<string, Pool>();
  private readonly draining = new Set<Pool>();

  take(key: string, origin: string, connector: () => buildConnector.connector): Pool {
    const pool =
      this.open.get(key) ??
      // No timeouts, so that streams stay open. Callers set their own deadlines.
      new Pool(origin, { connect: connector(), headersTimeout: 0, bodyTimeout: 0 });
    this.open.delete(key);
    this.open.set(key, pool);
    if (this.open.size > MAX_POOLS) this.retire(this.open.keys().next().value as string);
    return pool;
  }

  retireAll(): void {
    for (const key of this.open.keys()) this.retire(key);
  }

  async destroy(): Promise<void> {
    const pools = [...this.open.values(), ...this.draining];
    this.open.clear();
    await Promise.all(pools.map((pool) => pool.destroy()));
  }

  private retire(key: string): void {
    const pool = this.open.get(key) as Pool;
    this.open.delete(key);
    this.draining.add(pool);
    pool.close(() => this.draining.delete(pool));
  }
}
