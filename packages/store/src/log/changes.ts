import type { Caller, Change, Page } from '@waypost/model';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { LESSON_HEAD } from '../lessons/lesson-log';
import { cursorAfter, readNumericCursor } from '../page';
import type { PageRequest } from '../page';
import { visibleTo } from '../schema/sql';
import type { Db, Tables } from '../schema/tables';
import { readChanges } from './change-rows';
import type { Epochs } from './feed-cursor';

export interface LogPosition extends Epochs {
  head: number;
  /** A cursor below this has missed changes. */
  pruned: number;
  /** 0 until a configuration is applied. */
  settingsVersion: number;
  lessonHead: number;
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
        'untagged_epoch as untaggedEpoch',
        sql<number>`coalesce((select version from settings), 0)`.as('settingsVersion'),
        LESSON_HEAD.as('lessonHead'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** Oldest first. Without a cursor it starts at the oldest change that is kept. */
  async feed(
    caller: Caller,
    { after, limit, epoch }: { after?: number; limit: number; epoch?: string },
  ): Promise<Feed> {
    const { head } = await this.position();
    const query = this.#visible(caller)
      .where('sequence', '>', after ?? 0)
      .where('sequence', '<=', head);
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const read = await readChanges(this.db, query, { limit, order: 'asc' });
    // Checked after the read, so that pruning or a restore in between cannot hide a gap.
    const now = await this.position();
    if (epoch !== undefined && epoch !== now.epoch) return { kind: 'expired' };
    if (after !== undefined && (after < now.pruned || after > head)) return { kind: 'expired' };
    return { kind: 'read', changes: read.changes, total, cursor: read.continuesAfter ?? head };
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
    const { changes, continuesAfter } = await readChanges(this.db, query, { limit, order: 'desc' });
    const nextCursor = continuesAfter === undefined ? undefined : cursorAfter(continuesAfter);
    return { items: changes, total, nextCursor };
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
