import { randomBytes, randomUUID } from 'node:crypto';
import type { Caller, Change, NewWebhook, Webhook, WebhookRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { UpdateObject } from 'kysely';
import { readChanges } from './log/change-rows';
import { fromNow, NOW } from './schema/sql';
import type { Db, Row, Tables } from './schema/tables';
import type { SecretBox } from './secret-box';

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
  /** Undefined when it cannot be decrypted. */
  secret?: string;
  failures: number;
  /** To be told before the changes. */
  gap?: LogGap;
  /** In log order. */
  changes: Change[];
  /** The cursor once all of these are delivered. */
  through: number;
}

/** Each webhook follows the log from its own cursor, so deliveries survive any restart. */
export class WebhooksRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** It hears of changes from now on. */
  async create(caller: Caller, { url, description, kinds }: WebhookRequest): Promise<NewWebhook> {
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const row = await this.db
      .insertInto('webhooks')
      .values({
        id: `hook_${randomBytes(10).toString('hex')}`,
        url,
        description,
        kinds: kinds && JSON.stringify(kinds),
        sealed: this.box.seal(secret),
        actor: caller.name,
        cursor: sql`(select head from log)`,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { ...toWebhook(row), secret };
  }

  async list(): Promise<Webhook[]> {
    const rows = await this.db
      .selectFrom('webhooks')
      .selectAll()
      .select(sql<number>`(select pruned from log)`.as('pruned'))
      .orderBy('created_at')
      .orderBy('id')
      .execute();
    return rows.map((row) => toWebhook(row, row.pruned));
  }

  async remove(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.db
      .deleteFrom('webhooks')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n;
  }

  /** Those that are behind the log, and are neither claimed nor waiting to retry. */
  async claimDue(limit: number, leaseMs: number): Promise<DeliveryClaim[]> {
    const { rows } = await sql<DeliveryClaim>`
      with due as (
        select id from webhooks where due_at <= now() and (notice_due or cursor < (select head from log))
        order by due_at limit ${limit} for update skip locked
      )
      update webhooks set claim = ${randomUUID()}, due_at = ${fromNow(leaseMs)}
      from due where webhooks.id = due.id
      returning webhooks.id as "webhookId", claim`.execute(this.db);
    return rows;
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

    let query = this.db
      .selectFrom('changes')
      .where('sequence', '>', hook.cursor)
      .where('sequence', '<=', hook.head);
    if (hook.kinds) query = query.where('kind', 'in', hook.kinds);
    const read = await readChanges(this.db, query, { limit, order: 'asc' });
    // Read last, so that pruning in between cannot hide a gap.
    const { pruned } = await this.db.selectFrom('log').select('pruned').executeTakeFirstOrThrow();
    const kept = Math.max(hook.cursor, pruned);
    const restoredAt = hook.restored_at ?? undefined;
    const hasGap = kept > hook.cursor || restoredAt !== undefined;
    return {
      url: hook.url,
      secret: this.box.openIfPossible(hook.sealed),
      failures: hook.failures,
      gap: hasGap ? { after: hook.cursor, through: kept, restoredAt } : undefined,
      changes: read.changes.filter(({ sequence }) => sequence > kept),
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
    await this.#update(claim, { cursor, claim: null, due_at: NOW });
  }

  async failed(claim: DeliveryClaim, error: string, retryInMs: number): Promise<void> {
    await this.#update(claim, {
      claim: null,
      failures: sql`failures + 1`,
      last_error: error,
      due_at: fromNow(retryInMs),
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
  return { cursor, failures: 0, last_error: null, delivered_at: NOW, due_at: fromNow(leaseMs) };
}

function toWebhook(row: Row<'webhooks'>, pruned = 0): Webhook {
  const { id, url, cursor, failures } = row;
  return {
    id,
    url,
    description: row.description ?? undefined,
    kinds: row.kinds ?? undefined,
    createdAt: row.created_at.toISOString(),
    createdBy: row.actor,
    cursor,
    failures,
    missedChanges: row.missed_changes + Math.max(0, pruned - cursor) || undefined,
    lastError: row.last_error ?? undefined,
    deliveredAt: row.delivered_at?.toISOString(),
  };
}
