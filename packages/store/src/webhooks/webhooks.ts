import { randomBytes } from 'node:crypto';
import { mayManage, refused } from '@waypost/catalog';
import type { Refusal } from '@waypost/catalog';
import type { Caller, NewWebhook, Webhook, WebhookRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { among, NOW } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { dueAt } from './deliveries';

const MOST_TEAM_WEBHOOKS = 10;
/** The migration that added `team_due_at` says why. */
const NEVER = new Date('9999-01-01');

/** Webhooks as their teams and the admins manage them. */
export class WebhooksRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** It hears of changes from now on. */
  create(
    caller: Caller,
    { url, description, kinds, owner }: WebhookRequest,
  ): Promise<Refusal | { kind: 'created'; webhook: NewWebhook }> {
    return write(this.db, caller, async (current) => {
      const refusal = await refuseWebhook(current.tx, caller, owner);
      if (refusal) return refusal;
      const secret = `whsec_${randomBytes(32).toString('base64')}`;
      const row = await current.tx
        .insertInto('webhooks')
        .values({
          id: `hook_${randomBytes(10).toString('hex')}`,
          url,
          description,
          kinds: kinds && JSON.stringify([...new Set(kinds)]),
          owner,
          due_at: owner === undefined ? undefined : NEVER,
          sealed: this.box.seal(secret),
          actor: caller.name,
          cursor: sql`(select head from log)`,
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      auditWebhook(current, 'webhook.created', row);
      return { kind: 'created', webhook: { ...toWebhook(row), secret } };
    });
  }

  async list(caller: Caller): Promise<Webhook[]> {
    const rows = await this.db
      .selectFrom('webhooks')
      .selectAll()
      .select(sql<number>`(select pruned from log)`.as('pruned'))
      .where(managedBy(caller))
      .orderBy('created_at')
      .orderBy('id')
      .execute();
    return rows.map((row) => toWebhook(row, row.pruned));
  }

  /** Records a test, and gives what it needs. Undefined when the caller has no such webhook. */
  beginTest(caller: Caller, id: string): Promise<{ url: string; secret?: string } | undefined> {
    return write(this.db, caller, async (current) => {
      const row = await lockWebhook(current.tx, caller, id);
      if (!row) return undefined;
      auditWebhook(current, 'webhook.tested', row);
      return { url: row.url, secret: this.box.openIfPossible(row.sealed) };
    });
  }

  /** Ends the wait of a failing webhook. One that is not waiting stays as it is. */
  retry(caller: Caller, id: string): Promise<Webhook | undefined> {
    return write(this.db, caller, async (current) => {
      const row = await lockWebhook(current.tx, caller, id);
      if (!row || !nextRetryOf(row)) return row && toWebhook(row);
      const due = await current.tx
        .updateTable('webhooks')
        .set(dueAt(NOW))
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
      auditWebhook(current, 'webhook.retried', due);
      await current.notify('due');
      return toWebhook(due);
    });
  }

  /** False when the caller has no such webhook. */
  remove(caller: Caller, id: string): Promise<boolean> {
    return write(this.db, caller, async (current) => {
      const row = await current.tx
        .deleteFrom('webhooks')
        .where('id', '=', id)
        .where(managedBy(caller))
        .returningAll()
        .executeTakeFirst();
      if (row) auditWebhook(current, 'webhook.removed', row);
      return row !== undefined;
    });
  }
}

function managedBy({ role, teams }: Caller): RawBuilder<boolean> {
  return role === 'admin' ? sql<boolean>`true` : among('owner', role === 'owner' ? teams : []);
}

function lockWebhook(tx: Db, caller: Caller, id: string): Promise<Row<'webhooks'> | undefined> {
  return tx
    .selectFrom('webhooks')
    .selectAll()
    .where('id', '=', id)
    .where(managedBy(caller))
    .forUpdate()
    .executeTakeFirst();
}

/** While a webhook is claimed, these columns hold the end of the lease. */
function nextRetryOf(row: Row<'webhooks'>): Date | undefined {
  if (row.failures === 0 || row.claim !== null) return undefined;
  return row.owner === null ? row.due_at : row.team_due_at;
}

async function refuseWebhook(tx: Db, caller: Caller, owner?: string): Promise<Refusal | undefined> {
  if (caller.role === 'admin') return undefined;
  if (owner === undefined || !mayManage(caller, { owner })) {
    const teams = caller.teams.join(', ');
    return refused('forbidden', `A webhook's owner must be one of the caller's teams: ${teams}`);
  }
  await takeLock(tx, 'declarations');
  const others = await tx.selectFrom('webhooks').select('id').where('owner', '=', owner).execute();
  return others.length < MOST_TEAM_WEBHOOKS
    ? undefined
    : refused('over-limit', `A team may have ${MOST_TEAM_WEBHOOKS} webhooks. Remove one first.`);
}

/** Only its origin, since the path of a chat's webhook is its password. */
function auditWebhook(
  current: Write,
  action: `webhook.${'created' | 'tested' | 'retried' | 'removed'}`,
  { id, url, owner, kinds }: Row<'webhooks'>,
): void {
  current.audit(action, id, {
    owner,
    details: { to: new URL(url).origin, kinds: kinds?.join(', ') },
  });
}

function toWebhook(row: Row<'webhooks'>, pruned = 0): Webhook {
  const { id, url, cursor, failures } = row;
  return {
    id,
    url,
    description: row.description ?? undefined,
    kinds: row.kinds ?? undefined,
    owner: row.owner ?? undefined,
    createdAt: row.created_at.toISOString(),
    createdBy: row.actor,
    cursor,
    failures,
    missedChanges: row.missed_changes + Math.max(0, pruned - cursor) || undefined,
    lastError: row.last_error ?? undefined,
    nextRetryAt: nextRetryOf(row)?.toISOString(),
    deliveredAt: row.delivered_at?.toISOString(),
  };
}
