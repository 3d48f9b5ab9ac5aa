import { durationMs, MINUTE_MS } from '@waypost/model';
import { write } from '../log/write';
import { takeLock } from '../schema/locks';
import { fromNow, NOW } from '../schema/sql';
import type { Db } from '../schema/tables';
import { removeSources } from './source-rows';
import { markUpstreamsRemoved } from './upstreams';

/** Nobody can renew while Waypost is down, so afterwards each service gets its ttl, or this, to do so. */
const LONGEST_GRACE_MS = MINUTE_MS;

/** Without a `ttl`, the service stays until it is removed. */
export async function startTtl(tx: Db, sourceId: string, ttl: string | undefined): Promise<void> {
  await tx
    .updateTable('sources')
    .set({ ttl: ttl ?? null, expires_at: ttl ? fromNow(durationMs(ttl)) : null })
    .where('id', '=', sourceId)
    .execute();
}

/** `upForMs` is how long renewals have been possible without a break. */
export async function removeExpired(db: Db, upForMs: number): Promise<void> {
  const expired = async (tx: Db): Promise<string[]> => {
    const rows = await tx
      .selectFrom('sources')
      .select(['id', 'ttl'])
      .where('expires_at', '<=', NOW)
      .where('managed_by', '=', 'api')
      .$narrowType<{ ttl: string }>()
      .execute();
    return rows
      .filter(({ ttl }) => Math.min(durationMs(ttl), LONGEST_GRACE_MS) <= upForMs)
      .map(({ id }) => id);
  };
  if ((await expired(db)).length === 0) return;
  await write(db, 'ttl', async (current) => {
    // Renewals take this lock too, so one that was answered is seen here.
    await takeLock(current.tx, 'declarations');
    const names = await removeSources(current, await expired(current.tx));
    await markUpstreamsRemoved(current.tx, names);
  });
}
