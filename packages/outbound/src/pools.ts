import { Pool } from 'undici';
import type { buildConnector } from 'undici';

/** Bounds idle sockets and memory, however many origins a crawl meets. */
const MAX_POOLS = 256;

/** Connection pools by key. The one used longest ago makes room, and ends when its requests do. */
export class Pools {
  private readonly open = new Map<string, Pool>();
  private readonly draining = new Set<Pool>();

  take(key: string, origin: string, connector: () => buildConnector.connector): Pool {
    const pool =
      this.open.get(key) ??
      // Streams stay open for as long as they like. Whoever wants a deadline sets one.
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
