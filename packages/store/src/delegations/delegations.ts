import type { DelegationNote } from '@waypost/model';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { among, hash, NOW } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { DelegatedAgent } from '../schema/tables/delegation-tables';
import type { SecretBox } from '../secret-box';

export type { DelegatedAgent };

const MAX_HELD_FOR_CALLER = 50;

export interface DelegatedContext {
  /** Whose it is. */
  callerKey: string;
  signedIn: boolean;
  id: string;
  agent?: DelegatedAgent;
}

export interface DelegatedTask {
  id: string;
  context: DelegatedContext;
  agent?: DelegatedAgent;
  upstreamId?: string;
  state: number;
  note?: DelegationNote;
  /** Whether a message waits in it for its caller's choice. */
  isHeld?: boolean;
  updatedAt?: string;
}

/** What became of a message that was sent before. Without `contextId`, it has had no answer yet. */
export interface EarlierMessage {
  digest: string;
  contextId?: string;
  taskId?: string;
  note?: DelegationNote;
}

export interface Answered {
  context: DelegatedContext;
  task?: DelegatedTask;
  message?: { key: string; note: DelegationNote };
  held?: { message: unknown; for: string };
}

export interface TaskFilter {
  contextId?: string;
  state?: number;
  updatedAfter?: Date;
}

/** Which agent has each delegated context and task, and which messages have been sent. It has no answers. */
export class DelegationsRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  async context(callerKeys: string[], id: string): Promise<DelegatedContext | undefined> {
    const keys = callerKeys.map((callerKey) => contextKey({ callerKey, id }));
    const row = await this.db
      .selectFrom('delegated_contexts')
      .selectAll()
      .where(among('key', keys))
      .executeTakeFirst();
    return (
      row && {
        callerKey: row.caller_key,
        signedIn: row.signed_in,
        id,
        agent: row.agent ?? undefined,
      }
    );
  }

  tasks(callerKeys: string[], ids: string[]): Promise<DelegatedTask[]> {
    return this.#tasks(
      sql`${among('caller_key', callerKeys)} and ${among('task.id', ids)}`,
      ids.length,
    );
  }

  async taskOfAgent(
    context: DelegatedContext,
    service: string,
    upstreamId: string,
  ): Promise<DelegatedTask | undefined> {
    const where = sql<boolean>`context_key = ${contextKey(context)} and upstream_id = ${upstreamId} and task.agent ->> 'service' = ${service}`;
    return (await this.#tasks(where, 1))[0];
  }

  /** The context's latest task that waits for a choice. */
  async heldTask(context: DelegatedContext): Promise<DelegatedTask | undefined> {
    return (
      await this.#tasks(sql`context_key = ${contextKey(context)} and held is not null`, 1)
    )[0];
  }

  /** The latest first. */
  async list(
    callerKey: string,
    { contextId, state, updatedAfter }: TaskFilter,
    page: { offset: number; limit: number },
  ): Promise<{ tasks: DelegatedTask[]; total: number }> {
    const where = sql<boolean>`caller_key = ${callerKey}
      and context.id = coalesce(${contextId ?? null}, context.id)
      and state = coalesce(${state ?? null}, state)
      and updated_at >= coalesce(${updatedAfter ?? null}, updated_at)`;
    const { rows } = await sql<{ total: number }>`
      select count(*) as total from delegated_tasks as task
      join delegated_contexts as context on key = context_key where ${where}`.execute(this.db);
    return { tasks: await this.#tasks(where, page.limit, page.offset), total: rows[0]?.total ?? 0 };
  }

  /** False when the message has been sent before. */
  async claimMessage(key: string, digest: string, signedIn: boolean): Promise<boolean> {
    const claimed = await this.db
      .insertInto('delegated_messages')
      .values({ key, digest, signed_in: signedIn })
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .execute();
    return claimed.length > 0;
  }

  /** For a message that reached no agent, so that it can be sent again. */
  async releaseMessage(key: string): Promise<void> {
    await this.db.deleteFrom('delegated_messages').where('key', '=', key).execute();
  }

  async message(key: string): Promise<EarlierMessage | undefined> {
    const row = await this.db
      .selectFrom('delegated_messages')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirst();
    return (
      row && {
        digest: row.digest,
        contextId: row.context_id ?? undefined,
        taskId: row.task_id ?? undefined,
        note: row.note ?? undefined,
      }
    );
  }

  /** Gives a task's waiting message to the first who asks, and to nobody after. */
  async takeHeld<T>(taskId: string, state: number, note: DelegationNote): Promise<T | undefined> {
    const { rows } = await sql<{ held: string }>`
      with taken as (select id, held from delegated_tasks where id = ${taskId} and held is not null for update)
      update delegated_tasks set held = null, state = ${state}, note = ${JSON.stringify(note)}, updated_at = now()
      from taken where delegated_tasks.id = taken.id returning taken.held`.execute(this.db);
    return rows[0] && this.box.openIfPossible<T>(rows[0].held);
  }

  /** A context stays with the first agent that answers in it. */
  save({ context, task, message, held }: Answered): Promise<void> {
    const key = contextKey(context);
    return this.db.transaction().execute(async (tx) => {
      await sql`
        insert into delegated_contexts as known (key, caller_key, id, signed_in, agent)
        values (${key}, ${context.callerKey}, ${context.id}, ${context.signedIn}, ${jsonOf(context.agent)})
        on conflict (key) do update set used_at = now(), agent = case
          when known.agent is null
            or known.agent ->> 'contextId' is null and known.agent ->> 'service' = excluded.agent ->> 'service'
          then excluded.agent else known.agent end`.execute(tx);
      if (task) await this.#saveTask(tx, key, task, held);
      if (!message) return;
      await tx
        .updateTable('delegated_messages')
        .set({ context_id: context.id, task_id: task?.id ?? null, note: jsonOf(message.note) })
        .where('key', '=', message.key)
        .execute();
    });
  }

  async #saveTask(tx: Db, key: string, task: DelegatedTask, held: Answered['held']): Promise<void> {
    const columns = {
      agent: jsonOf(task.agent),
      upstream_id: task.upstreamId ?? null,
      state: task.state,
      note: jsonOf(task.note),
      updated_at: NOW,
    };
    await tx
      .insertInto('delegated_tasks')
      .values({
        id: task.id,
        context_key: key,
        ...columns,
        held: held ? this.box.seal(held.message) : null,
        held_for: held?.for,
      })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
    if (!held) return;
    await sql`
      delete from delegated_tasks where id in (
        select id from delegated_tasks where held is not null and held_for = ${held.for}
        order by updated_at desc offset ${MAX_HELD_FOR_CALLER} for update skip locked
      )`.execute(tx);
  }

  async #tasks(where: Expression<SqlBool>, limit: number, offset = 0): Promise<DelegatedTask[]> {
    const rows = await this.db
      .selectFrom('delegated_tasks as task')
      .innerJoin('delegated_contexts as context', 'key', 'context_key')
      .select([
        'task.id',
        'task.agent',
        'upstream_id',
        'state',
        'note',
        'updated_at',
        'caller_key',
        'signed_in',
      ])
      .select([
        'context.id as context_id',
        'context.agent as context_agent',
        sql<boolean>`held is not null`.as('is_held'),
      ])
      .where(where)
      .orderBy('updated_at', 'desc')
      .orderBy('task.id')
      .limit(limit)
      .offset(offset)
      .execute();
    return rows.map((row) => ({
      id: row.id,
      context: {
        callerKey: row.caller_key,
        signedIn: row.signed_in,
        id: row.context_id,
        agent: row.context_agent ?? undefined,
      },
      agent: row.agent ?? undefined,
      upstreamId: row.upstream_id ?? undefined,
      state: row.state,
      note: row.note ?? undefined,
      isHeld: row.is_held,
      updatedAt: row.updated_at.toISOString(),
    }));
  }
}

function contextKey({ callerKey, id }: Pick<DelegatedContext, 'callerKey' | 'id'>): string {
  return hash(JSON.stringify([callerKey, id]));
}

function jsonOf(value: unknown): string | null {
  return value === undefined ? null : JSON.stringify(value);
}
