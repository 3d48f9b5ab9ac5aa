import { durationMs, durationSchema } from '@waypost/model';
import type { AuditEvent, AuditQuery, Page } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { BadCursorError, readCursor, toPage } from '../page';
import { fromNow } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { insertAuditEvents } from './events';
import type { NewAuditEvent } from './events';

/** The trail of who did what. A write adds its own events, in its transaction, with `Write.audit`. */
export class AuditRepository {
  constructor(private readonly db: Db) {}

  /** For what has no transaction of its own: reads, sign-ins and refusals. */
  async add(events: NewAuditEvent[]): Promise<void> {
    if (events.length > 0)
      await this.db.transaction().execute((tx) => insertAuditEvents(tx, events));
  }

  async list({ limit, cursor, order, ...filter }: AuditQuery): Promise<Page<AuditEvent>> {
    let query = this.db.selectFrom('audit_events').where(matching(filter));
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const [direction, beyond] =
      order === 'newest' ? (['desc', sql`<`] as const) : (['asc', sql`>`] as const);
    if (cursor) {
      const [, ms, id] = /^(\d{1,14}) (\w+)$/.exec(readCursor(cursor)) ?? [];
      if (!id) throw new BadCursorError();
      query = query.where(
        sql<boolean>`(at, id) ${beyond} (${new Date(Number(ms))}::timestamptz, ${id})`,
      );
    }
    const rows = await query
      .selectAll()
      .orderBy('at', direction)
      .orderBy('id', direction)
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, ({ at, id }) => `${at.getTime()} ${id}`, toEvent);
  }
}

function matching({
  actor,
  action,
  subject,
  owner,
  since,
  until,
}: Partial<AuditQuery>): RawBuilder<boolean> {
  const conditions = [
    actor && sql`${actor} in (actor, actor_id)`,
    action && sql`${action} in (action, split_part(action, '.', 1))`,
    subject && sql`subject = ${subject}`,
    owner && sql`owner = ${owner}`,
    since && sql`at >= ${instant(since)}`,
    until && sql`at < ${instant(until)}`,
  ];
  return sql<boolean>`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}

function instant(text: string): RawBuilder<Date> {
  const ms = durationSchema.safeParse(text).success
    ? Date.now() - durationMs(text)
    : Date.parse(text);
  return sql<Date>`${new Date(Math.max(0, ms))}::timestamptz`;
}

function toEvent(row: Row<'audit_events'>): AuditEvent {
  const { role, teams, address, requestId, changes, details } = row.facts;
  return {
    id: row.id,
    at: row.at.toISOString(),
    actor: row.actor,
    actorId: row.actor_id ?? undefined,
    role,
    teams,
    address,
    requestId,
    action: row.action,
    subject: row.subject,
    owner: row.owner ?? undefined,
    changes,
    details,
    restored: row.restored || undefined,
  };
}

/**
 * Past `most`, the oldest events of whoever has the most of one action go. So nobody can push out
 * another's events by acting often, or their own rare ones by doing something else.
 */
export async function pruneAudit(
  db: Db,
  { keptMs, most }: { keptMs: number; most: number },
): Promise<void> {
  await db.deleteFrom('audit_events').where('at', '<', fromNow(-keptMs)).execute();
  const excess = await db.selectFrom('audit_events').select('id').offset(most).limit(1).execute();
  if (excess.length === 0) return;
  // A backup can name any actor, so all restored events count as one actor's, of one action.
  await sql`
    with own as (
      select id, at, row_number() over (
        partition by case when not restored then coalesce(actor_id, actor) || ' ' || action end
        order by at desc, id desc
      ) as place
      from audit_events
    )
    delete from audit_events where id in (select id from own order by place, at desc, id offset ${most})`.execute(
    db,
  );
}
