import type { ActiveLesson } from '@waypost/model';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among } from '../schema/sql';
import type { Db, Row } from '../schema/tables';

/** A matcher that falls further behind loads every lesson again. */
const CHANGES_KEPT = 10_000;
const BATCH = 500;

/** The number of the last change to the active lessons. */
export const LESSON_HEAD = sql<number>`(select coalesce(max(sequence), 0) from lesson_changes)`;

/** The caller holds the lock `lessons` until it commits, so numbers follow commit order. */
export async function logLessonChanges(write: Write, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`
    with pruned as (delete from lesson_changes where sequence <= ${LESSON_HEAD} - ${CHANGES_KEPT})
    insert into lesson_changes (sequence, lesson_id)
    select ${LESSON_HEAD} + place, id from unnest(${ids}::text[]) with ordinality as changed (id, place)`.execute(
    write.tx,
  );
  await write.notify('changes');
}

export type OnLessons = (present: ActiveLesson[], removedIds: string[]) => void | Promise<void>;

/** Keeps a copy of the active lessons current. A change only names a lesson, whose present state is then read. */
export class LessonFollower {
  readonly #known = new Set<string>();
  #cursor?: number;

  constructor(
    private readonly db: Db,
    private readonly onLessons: OnLessons,
  ) {}

  /** Undefined until the lessons are loaded. */
  get cursor(): number | undefined {
    return this.#cursor;
  }

  /** After a restore, whose log starts again. */
  reset(): void {
    this.#cursor = undefined;
  }

  async catchUp(head: number): Promise<void> {
    while (this.#cursor !== head) {
      if (!(await this.#readChanges(head))) await this.#reload(head);
    }
  }

  /** False when the changes after the cursor have been pruned. */
  async #readChanges(head: number): Promise<boolean> {
    const cursor = this.#cursor;
    if (cursor === undefined) return false;
    const changes = await this.db
      .selectFrom('lesson_changes')
      .selectAll()
      .where('sequence', '>', cursor)
      .where('sequence', '<=', Math.min(head, cursor + BATCH))
      .orderBy('sequence')
      .execute();
    if (changes[0]?.sequence !== cursor + 1) return false;

    const ids = [...new Set(changes.map((change) => change.lesson_id))];
    await this.#deliver(await this.#read({ ids }), ids);
    this.#cursor = cursor + changes.length;
    return true;
  }

  async #reload(head: number): Promise<void> {
    const unseen = new Set(this.#known);
    for (let after: string | undefined = ''; after !== undefined;) {
      const present: ActiveLesson[] = await this.#read({ after });
      for (const { id } of present) unseen.delete(id);
      await this.#deliver(present, []);
      after = present[BATCH - 1]?.id;
    }
    await this.#deliver([], [...unseen]);
    this.#cursor = head;
  }

  async #read(which: { ids: string[] } | { after: string }): Promise<ActiveLesson[]> {
    const active = this.db.selectFrom('lessons').selectAll().where('active_since', 'is not', null);
    const query =
      'ids' in which
        ? active.where(among('id', which.ids))
        : active.where('id', '>', which.after).orderBy('id').limit(BATCH);
    return (await query.execute()).map(toActiveLesson);
  }

  async #deliver(present: ActiveLesson[], soughtIds: string[]): Promise<void> {
    const presentIds = new Set(present.map(({ id }) => id));
    const removedIds = soughtIds.filter((id) => this.#known.has(id) && !presentIds.has(id));
    if (present.length === 0 && removedIds.length === 0) return;
    for (const id of presentIds) this.#known.add(id);
    await this.onLessons(present, removedIds);
    for (const id of removedIds) this.#known.delete(id);
  }
}

function toActiveLesson(row: Row<'lessons'>): ActiveLesson {
  return {
    id: row.id,
    need: row.need,
    answer:
      row.service_id === null
        ? undefined
        : { serviceId: row.service_id, capability: row.capability ?? undefined },
    team: row.team ?? undefined,
    rejected: row.rejected ?? undefined,
    activeSince: row.active_since!.toISOString(),
  };
}
