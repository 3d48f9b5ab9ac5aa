import { EventEmitter } from 'node:events';
import type { PgNotification, PgPool, PgPoolClient, PgQueryable } from 'bullmq';

/** What the queues need of the embedded database. */
export interface SharedConnection {
  pool: PgQueryable & { connect(): Promise<PgQueryable & { release(): void }> };
  notifications: EventEmitter<{ notification: [PgNotification] }>;
}

/**
 * A pool for BullMQ, whose workers each keep a client for good in order to listen. There is only
 * one connection, so these clients borrow it a query at a time.
 */
export function borrowingPool({ pool, notifications }: SharedConnection): PgPool {
  const query: PgQueryable['query'] = (sql, parameters) => pool.query(sql, parameters);

  async function connect(): Promise<PgPoolClient> {
    const client = new EventEmitter();
    const pass = (notification: PgNotification): void =>
      void client.emit('notification', notification);
    notifications.on('notification', pass);
    return Object.assign(client, {
      query,
      release: () => void notifications.off('notification', pass),
    });
  }

  return Object.assign(new EventEmitter().setMaxListeners(0), {
    query,
    connect,
    end: async () => {},
  });
}
