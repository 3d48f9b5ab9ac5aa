import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among } from '../schema/sql';

const DUE = sql<Date>`least(due_at, now())`;

/** A crawl that is under way has read what is now out of date, so it loses its claim. */
export const RESTART_CRAWL = {
  due_at: DUE,
  claim: null,
  lease_until: null,
  started_at: null,
  progress: null,
  takeovers: 0,
  refresh_asked: sql<boolean>`refresh_asked or forced`,
  forced: false,
} as const;

export async function crawlSoon(write: Write, sourceIds: string[]): Promise<void> {
  await write.tx
    .updateTable('sources')
    .set({ ...RESTART_CRAWL, actor: write.actor })
    .where(among('id', sourceIds))
    .execute();
  await write.notify('due');
}

/** A crawl that is under way goes on, or a run of refreshes could starve it; the forced one follows. */
export async function requestRefresh(write: Write, sourceIds: string[]): Promise<number> {
  const { numUpdatedRows } = await write.tx
    .updateTable('sources')
    .set({ due_at: DUE, refresh_asked: true })
    .where(among('id', sourceIds))
    .executeTakeFirstOrThrow();
  await write.notify('due');
  return Number(numUpdatedRows);
}
