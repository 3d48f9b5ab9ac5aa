import { randomUUID } from 'node:crypto';
import {
  CONFLICT_REASONS,
  decideLesson,
  hasSameAnswer,
  managesLesson,
  mayReadLesson,
  mayRemoveLesson,
  proposalReason,
  refused,
} from '@waypost/catalog';
import type { LessonWish, Refusal } from '@waypost/catalog';
import type { Caller, Lesson, LessonState, Page } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { readNumericCursor, toPage } from '../page';
import type { PageRequest } from '../page';
import { takeLock } from '../schema/locks';
import { among, derivedId } from '../schema/sql';
import type { Db } from '../schema/tables';
import { auditLesson } from './audit-lesson';
import { LessonEdit } from './lesson-edit';
import { logLessonChanges } from './lesson-log';
import { needHash, readableBy, selectLessons, toLesson, toStored } from './lesson-rows';
import type { StoredLesson } from './lesson-rows';

/** What routing says of a need at the time that its lesson would take effect. */
export interface LessonEvidence extends Pick<LessonWish, 'isNamedElsewhere'> {
  /** As in `ActiveLesson`. */
  rejected?: string[];
}

export interface LessonDraft extends LessonWish, LessonEvidence {
  need: string;
}

export type LessonOutcome =
  /** `isNew` is false when the caller had said the same before. */
  { kind: 'stored'; lesson: Lesson; isNew: boolean } | { kind: 'not-found' } | Refusal;

/** Lessons, of which each caller reads and changes only their own and those that they manage. */
export class LessonsRepository {
  constructor(private readonly db: Db) {}

  /** One outcome for each draft. `not-found` means that its service has gone or changed hands since it was read. */
  teach(caller: Caller, drafts: LessonDraft[]): Promise<LessonOutcome[]> {
    return this.#locked(caller, async (current) => {
      const serviceIds = drafts.flatMap(({ serviceId }) => serviceId ?? []);
      const services = await current.tx
        .selectFrom('services')
        .select(['id', 'owner'])
        .where(among('id', serviceIds))
        .execute();
      const owners = new Map(services.map(({ id, owner }) => [id, owner]));
      const edit = await LessonEdit.open(
        current,
        drafts.map(({ need }) => needHash(need)),
      );
      const outcomes = drafts.map((draft): LessonOutcome => {
        const { serviceId, serviceOwner = null } = draft;
        return serviceId === undefined || owners.get(serviceId) === serviceOwner
          ? teachOne(edit, caller, draft)
          : { kind: 'not-found' };
      });
      await edit.save();
      return outcomes;
    });
  }

  /** Confirming an active lesson changes nothing. */
  confirm(caller: Caller, id: string, evidence: LessonEvidence): Promise<LessonOutcome> {
    return this.#locked(caller, async (current) => {
      const found = await find(current.tx, caller, id);
      if (!found) return { kind: 'not-found' };
      if (found.state === 'active')
        return { kind: 'stored', lesson: toLesson(found), isNew: false };
      if (!managesLesson(caller, found) || (found.conflict && caller.role !== 'admin'))
        return refused('forbidden', proposalReason(found));

      const { row, serviceId, capability, serviceOwner, authorId } = found;
      const { isNamedElsewhere, rejected = null } = evidence;
      const edit = await LessonEdit.open(current, [row.need_hash]);
      const wish = { serviceId, capability, serviceOwner, isNamedElsewhere };
      const { lesson, replaced } = decideLesson(caller, wish, edit.of(row.need_hash));
      if (lesson.conflict) return refused('forbidden', CONFLICT_REASONS[lesson.conflict]);
      const confirmed: StoredLesson = {
        ...lesson,
        authorId,
        row: {
          ...row,
          team: lesson.team ?? null,
          conflict: null,
          rejected,
          confirmed_by: caller.name,
          active_since: edit.now,
        },
      };
      const refusal = edit.put(caller, confirmed, replaced);
      await edit.save();
      return refusal ?? { kind: 'stored', lesson: toLesson(confirmed), isNew: false };
    });
  }

  remove(caller: Caller, id: string): Promise<{ kind: 'removed' | 'not-found' } | Refusal> {
    return this.#locked(caller, async (current) => {
      const found = await find(current.tx, caller, id);
      if (!found) return { kind: 'not-found' };
      if (!mayRemoveLesson(caller, found)) {
        const who = found.team === undefined ? 'an admin' : "the service's team or an admin";
        return refused('forbidden', `This lesson is active, so only ${who} can remove it`);
      }
      await current.tx.deleteFrom('lessons').where('id', '=', id).execute();
      auditLesson(current, 'lesson.removed', found);
      if (found.state === 'active') await logLessonChanges(current, [id]);
      return { kind: 'removed' };
    });
  }

  async get(caller: Caller, id: string): Promise<Lesson | undefined> {
    const found = await find(this.db, caller, id);
    return found && toLesson(found);
  }

  /** Newest first. */
  async list(
    caller: Caller,
    { state, serviceId }: { state?: LessonState; serviceId?: string },
    { limit, cursor }: PageRequest,
  ): Promise<Page<Lesson>> {
    let query = selectLessons(this.db).where(readableBy(caller));
    if (state) query = query.where('active_since', state === 'active' ? 'is not' : 'is', null);
    if (serviceId !== undefined) query = query.where('service_id', '=', serviceId);
    const { total } = await query
      .clearSelect()
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    if (cursor) query = query.where('position', '<', readNumericCursor(cursor));
    const rows = await query
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    return toPage(
      rows,
      { limit, total },
      ({ position }) => position,
      (row) => toLesson(toStored(row)),
    );
  }

  #locked<T>(caller: Caller, work: (write: Write) => Promise<T>): Promise<T> {
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'lessons');
      return work(current);
    });
  }
}

async function find(db: Db, caller: Caller, id: string): Promise<StoredLesson | undefined> {
  const row = await selectLessons(db).where('id', '=', id).executeTakeFirst();
  const stored = row && toStored(row);
  return stored && mayReadLesson(caller, stored) ? stored : undefined;
}

function teachOne(
  edit: LessonEdit,
  caller: Caller,
  { need, rejected, ...wish }: LessonDraft,
): LessonOutcome {
  const hash = needHash(need);
  const { lesson, replaced } = decideLesson(caller, wish, edit.of(hash));
  const alike = edit
    .of(hash)
    .filter((one) => hasSameAnswer(one, lesson) && mayReadLesson(caller, one));
  const active = alike.find(({ state }) => state === 'active');
  const isActive = lesson.state === 'active';
  if (active && !isActive && !replaced.includes(active))
    return { kind: 'stored', lesson: toLesson(active), isNew: false };

  const same = alike.find(
    (one) => replaced.includes(one) && one.state === lesson.state && one.team === lesson.team,
  );
  const identity = same?.row ?? {
    id: derivedId('lsn', randomUUID()),
    position: edit.nextPosition(),
    need,
    need_hash: hash,
    author_id: caller.id ?? null,
    author_name: caller.name,
    created_at: edit.now,
    confirmed_by: null,
  };
  const stored: StoredLesson = {
    ...lesson,
    authorId: identity.author_id ?? undefined,
    row: {
      ...identity,
      service_id: lesson.serviceId ?? null,
      capability: lesson.capability ?? null,
      team: lesson.team ?? null,
      conflict: lesson.conflict ?? null,
      rejected: rejected ?? null,
      // Said again, a lesson is about the services as they are now.
      active_since: isActive ? edit.now : null,
    },
  };
  return (
    edit.put(caller, stored, replaced) ?? { kind: 'stored', lesson: toLesson(stored), isNew: !same }
  );
}
