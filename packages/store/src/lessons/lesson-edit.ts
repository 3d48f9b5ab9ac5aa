import { LessonCounts } from '@waypost/catalog';
import type { LessonFacts, Refusal } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among, batches } from '../schema/sql';
import type { Db } from '../schema/tables';
import { auditLesson } from './audit-lesson';
import { logLessonChanges } from './lesson-log';
import { selectLessons, toStored } from './lesson-rows';
import type { StoredLesson } from './lesson-rows';

/**
 * The lessons of some needs, changed in memory and then saved together, so that a batch costs a few
 * statements. Its transaction must hold the lock `lessons`.
 */
export class LessonEdit {
  readonly #byNeed = new Map<string, StoredLesson[]>();

  private constructor(
    private readonly write: Write,
    private readonly before: StoredLesson[],
    private readonly counts: LessonCounts,
    /** By the store's clock, which also dates the changes of services. */
    readonly now: Date,
    private lastPosition: number,
  ) {
    for (const lesson of before) {
      const key = lesson.row.need_hash;
      if (!this.#byNeed.get(key)?.push(lesson)) this.#byNeed.set(key, [lesson]);
    }
  }

  static async open(write: Write, needHashes: string[]): Promise<LessonEdit> {
    const { tx } = write;
    const rows = await selectLessons(tx).where(among('need_hash', needHashes)).execute();
    const { now, last } = await tx
      .selectFrom('lessons')
      .select([
        sql<Date>`clock_timestamp()`.as('now'),
        sql<number>`coalesce(max(position), 0)`.as('last'),
      ])
      .executeTakeFirstOrThrow();
    return new LessonEdit(write, rows.map(toStored), await countLessons(tx), now, last);
  }

  of(needHash: string): StoredLesson[] {
    return this.#byNeed.get(needHash) ?? [];
  }

  nextPosition(): number {
    return ++this.lastPosition;
  }

  /** Puts a lesson in the place of others for its need, unless there is no room for it. */
  put(caller: Caller, lesson: StoredLesson, replaced: StoredLesson[]): Refusal | undefined {
    for (const old of replaced) this.counts.add(old, -1);
    const refusal = this.counts.refuse(caller, lesson);
    for (const counted of refusal ? replaced : [lesson]) this.counts.add(counted);
    if (refusal) return refusal;
    const kept = this.of(lesson.row.need_hash).filter((one) => !replaced.includes(one));
    this.#byNeed.set(lesson.row.need_hash, [...kept, lesson]);
    return undefined;
  }

  async save(): Promise<void> {
    const { tx } = this.write;
    const [before, after] = [new Set(this.before), new Set([...this.#byNeed.values()].flat())];
    const removed = [...before].filter((one) => !after.has(one));
    const added = [...after].filter((one) => !before.has(one));
    const idsOf = (lessons: StoredLesson[]): string[] => lessons.map(({ row }) => row.id);
    if (removed.length > 0)
      await tx
        .deleteFrom('lessons')
        .where(among('id', idsOf(removed)))
        .execute();
    for (const batch of batches(added)) {
      const rows = batch.map(({ row }) => ({
        ...row,
        need: JSON.stringify(row.need),
        rejected: row.rejected && JSON.stringify(row.rejected),
      }));
      await tx.insertInto('lessons').values(rows).execute();
    }
    const kept = new Set(idsOf(added));
    for (const lesson of removed)
      if (!kept.has(lesson.row.id)) auditLesson(this.write, 'lesson.removed', lesson);
    const proposed = new Set(idsOf(removed.filter(({ state }) => state === 'proposed')));
    for (const lesson of added) {
      const isConfirmed = proposed.has(lesson.row.id) && lesson.state === 'active';
      auditLesson(this.write, isConfirmed ? 'lesson.confirmed' : 'lesson.taught', lesson);
    }
    const active = [...removed, ...added].filter(({ state }) => state === 'active');
    await logLessonChanges(this.write, [...new Set(idsOf(active))]);
  }
}

async function countLessons(tx: Db): Promise<LessonCounts> {
  const { rows } = await sql<{
    state: LessonFacts['state'];
    service_id: string | null;
    capability: string | null;
    team: string | null;
    proposer: string | null;
    amount: number;
  }>`
    select 'active' as state, service_id, capability, team, null as proposer, count(*) as amount
    from lessons where active_since is not null group by service_id, capability, team
    union all
    select 'proposed', null, null, null, author_id, count(*)
    from lessons where active_since is null group by author_id`.execute(tx);
  const counts = new LessonCounts();
  for (const { state, service_id, capability, team, proposer, amount } of rows) {
    const group = {
      state,
      serviceId: service_id ?? undefined,
      capability: capability ?? undefined,
      team: team ?? undefined,
      authorId: proposer ?? undefined,
    };
    counts.add(group, amount);
  }
  return counts;
}
