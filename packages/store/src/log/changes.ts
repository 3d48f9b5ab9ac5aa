import type { Caller, Change } from '@waypost/model';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { readNumericCursor, toPage } from '../page';
import type { Page, PageRequest } from '../page';
import { visibleTo } from '../schema/sql';
import type { Db, Row, Tables } from '../schema/tables';

export interface LogPosition {
  head: number;
  /** A cursor below this has missed changes. */
  pruned: number;
  /** A cursor from another epoch means nothing. */
  epoch: string;
  /** 0 until a configuration is applied. */
  settingsVersion: number;
}

export type Feed =
  /** `cursor` is where the next read starts; it passes over what the caller may not see. */
  { kind: 'read'; changes: Change[]; cursor: number; total: number } | { kind: 'expired' };

export class ChangesRepository {
  constructor(private readonly db: Db) {}

  position(): Promise<LogPosition> {
    return this.db
      .selectFrom('log')
      .select([
        'head',
        'pruned',
        'epoch',
        sql<number>`coalesce((select version from settings), 0)`.as('settingsVersion'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** Oldest first. Without a cursor it starts at the oldest change that is kept. */
  async feed(caller: Caller, { after, limit }: { after?: number; limit: number }): Promise<Feed> {
    const { head } = await this.position();
    const query = this.#visible(caller)
      .where('sequence', '>', after ?? 0)
      .where('sequence', '<=', head);
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const changes = (await query.selectAll().orderBy('sequence').limit(limit).execute()).map(
      toChange,
    );
    // Checked after the read, so that pruning in between cannot hide a gap. A cursor that is ahead
    // of the log comes from before a restore.
    const { pruned } = await this.position();
    if (after !== undefined && (after < pruned || after > head)) return { kind: 'expired' };
    return { kind: 'read', changes, total, cursor: changes[limit - 1]?.sequence ?? head };
  }

  /** Newest first: of one service, present or removed, or of all. */
  async history(
    caller: Caller,
    { serviceId, limit, cursor }: PageRequest & { serviceId?: string },
  ): Promise<Page<Change>> {
    let query = this.#visible(caller);
    if (serviceId !== undefined) query = query.where('service_id', '=', serviceId);
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    if (cursor) query = query.where('sequence', '<', readNumericCursor(cursor));
    const rows = await query
      .selectAll()
      .orderBy('sequence', 'desc')
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, (row) => row.sequence, toChange);
  }

  /** The caller must be allowed to see the service both as it was then and as it is now. */
  #visible(caller: Caller): SelectQueryBuilder<Tables, 'changes', object> {
    const query = this.db.selectFrom('changes');
    if (caller.role === 'admin') return query;
    return query.where(visibleTo(caller, 'changes')).where(sql<boolean>`(
      exists (select from services where id = changes.service_id and ${visibleTo(caller, 'services')})
      or exists (select from tombstones where service_id = changes.service_id and ${visibleTo(caller, 'tombstones')})
    )`);
  }
}

export function toChange(row: Row<'changes'>): Change {
  const { sequence, kind, identifier, revision, actor, differences } = row;
  return {
    sequence,
    at: row.at.toISOString(),
    kind,
    serviceId: row.service_id,
    identifier,
    revision,
    actor,
    differences,
  };
}
