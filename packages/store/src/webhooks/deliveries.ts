import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { RawBuilder, UpdateObject } from 'kysely';
import { readChanges } from '../log/change-rows';
import { fromNow, NOW } from '../schema/sql';
import type { Db, Tables } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { readNotices, wantedBy } from './notices';
import type { Notice } from './notices';

const DUE_AT = sql`case when owner is null then due_at else team_due_at end`;
export const DELIVERY_IS_DUE = sql`${DUE_AT} <= now() and (notice_due or cursor < (select head from log))`;

export interface DeliveryClaim {
  webhookId: string;
  claim: string;
}

/** Changes that a receiver missed, or that a restore undid. */
export interface LogGap {
  /** The changes after this one, up to `through`, were pruned. There may be none. */
  after: number;
  through: number;
  /** Changes that it heard of may have been undone by a restore. */
  restoredAt?: Date;
}

export interface Deliveries {
  url: string;
  owner?: string;
  /** Undefined when it cannot be decrypted. */
  secret?: string;
  failures: number;
  /** To be told before the changes. */
  gap?: LogGap;
  /** In log order. */
  notices: Notice[];
  /** The cursor once all of these are delivered. */
  through: number;
}

/** Each webhook follows the log from its own cursor, so deliveries survive any restart. */
export class DeliveriesRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** Those that are behind the log, and are neither claimed nor waiting to retry. Those of `busyTeams` stay due. */
  async claimDue(
    limit: number,
    leaseMs: number,
    busyTeams: string[] = [],
  ): Promise<DeliveryClaim[]> {
    await this.#skipOtherTeams();
    const lease = dueAt(fromNow(leaseMs));
    const { rows } = await sql<DeliveryClaim>`
      with due as (
        select id from webhooks where ${DELIVERY_IS_DUE}
          and (owner is null or owner <> all(${busyTeams}::text[]))
        order by ${DUE_AT} limit ${limit} for update skip locked
      )
      update webhooks set claim = ${randomUUID()}, due_at = ${lease.due_at}, team_due_at = ${lease.team_due_at}
      from due where webhooks.id = due.id
      returning webhooks.id as "webhookId", claim`.execute(this.db);
    return rows;
  }

  /** In one statement, or each change would make a job for every team's webhooks. */
  async #skipOtherTeams(): Promise<void> {
    await sql`
      update webhooks set cursor = (select head from log)
      where webhooks.id in (
        select id from webhooks
        where owner is not null and claim is null and failures = 0 and restored_at is null
          and cursor < (select head from log) and cursor >= (select pruned from log)
          and not exists (select from changes where sequence > cursor and changes.owner = webhooks.owner)
        for update skip locked
      )`.execute(this.db);
  }

  async next({ webhookId, claim }: DeliveryClaim, limit: number): Promise<Deliveries | undefined> {
    const hook = await this.db
      .selectFrom('webhooks')
      .selectAll()
      .select(sql<number>`(select head from log)`.as('head'))
      .where('id', '=', webhookId)
      .where('claim', '=', claim)
      .executeTakeFirst();
    if (!hook) return undefined;

    const query = this.db
      .selectFrom('changes')
      .where('sequence', '>', hook.cursor)
      .where('sequence', '<=', hook.head)
      .where(wantedBy(hook));
    const read = await readChanges(this.db, query, { limit, order: 'asc' });
    const notices = await readNotices(this.db, hook, read.changes);
    // Read last, so that pruning in between cannot hide a gap.
    const { pruned } = await this.db.selectFrom('log').select('pruned').executeTakeFirstOrThrow();
    const kept = Math.max(hook.cursor, pruned);
    const restoredAt = hook.restored_at ?? undefined;
    const hasGap = kept > hook.cursor || restoredAt !== undefined;
    return {
      url: hook.url,
      owner: hook.owner ?? undefined,
      secret: this.box.openIfPossible(hook.sealed),
      failures: hook.failures,
      gap: hasGap ? { after: hook.cursor, through: kept, restoredAt } : undefined,
      notices: notices.filter(({ change }) => change.sequence > kept),
      through: Math.max(read.continuesAfter ?? hook.head, kept),
    };
  }

  /** Moves the cursor and renews the lease. False when the claim is lost. */
  delivered(claim: DeliveryClaim, cursor: number, leaseMs: number): Promise<boolean> {
    return this.#update(claim, success(cursor, leaseMs));
  }

  /** As `delivered`, for the notice of a gap. */
  gapDelivered(
    claim: DeliveryClaim,
    { after, through }: LogGap,
    leaseMs: number,
  ): Promise<boolean> {
    return this.#update(claim, {
      ...success(through, leaseMs),
      missed_changes: sql`missed_changes + ${through - after}`,
      restored_at: null,
      notice_due: false,
    });
  }

  /** Saves the cursor and gives up the claim. */
  async release(claim: DeliveryClaim, cursor: number): Promise<void> {
    await this.#update(claim, { cursor, claim: null, ...dueAt(NOW) });
  }

  async failed(claim: DeliveryClaim, error: string, retryInMs: number): Promise<void> {
    await this.#update(claim, {
      claim: null,
      failures: sql`failures + 1`,
      last_error: error,
      ...dueAt(fromNow(retryInMs)),
    });
  }

  async #update(
    { webhookId, claim }: DeliveryClaim,
    columns: UpdateObject<Tables, 'webhooks'>,
  ): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('webhooks')
      .set(columns)
      .where('id', '=', webhookId)
      .where('claim', '=', claim)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }
}

function success(cursor: number, leaseMs: number): UpdateObject<Tables, 'webhooks'> {
  return { cursor, failures: 0, last_error: null, delivered_at: NOW, ...dueAt(fromNow(leaseMs)) };
}

/** A team's webhook keeps a `due_at` that never comes, for the reason that its migration gives. */
export function dueAt(time: RawBuilder<Date>): Record<'due_at' | 'team_due_at', RawBuilder<Date>> {
  return { due_at: sql`case when owner is null then ${time} else due_at end`, team_due_at: time };
}
