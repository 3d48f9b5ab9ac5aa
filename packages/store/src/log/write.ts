import { boundDifferences, MAX_CHANGE_BYTES } from '@waypost/catalog';
import type { AuditAction, ChangeKind, Difference } from '@waypost/model';
import { sql } from 'kysely';
import { insertAuditEvents } from '../audit/events';
import type { Actor, AuditFacts, NewAuditEvent } from '../audit/events';
import type { Db, Row } from '../schema/tables';
import type { ForOwner } from '../schema/tables/activity-tables';

/** Notifications are only hints to read sooner. */
export const CHANNELS = {
  changes: 'waypost_changes',
  due: 'waypost_due',
  callFailures: 'waypost_call_failures',
} as const;

const DEADLOCK = '40P01';
const ATTEMPTS = 3;

/** The columns of a service that a change repeats. */
export const CHANGE_COLUMNS = [
  'id',
  'identifier',
  'owner',
  'visibility',
  'share',
  'revision',
] as const;
export type ChangedService = Pick<Row<'services'>, (typeof CHANGE_COLUMNS)[number]>;

interface Entry {
  kind: ChangeKind;
  subject: ChangedService;
  actor: string;
  differences: Difference[];
  forOwner?: ForOwner;
}

/** A transaction that collects its changes and audit events, to append them just before it commits. */
export class Write {
  /** The name under which changes are recorded. */
  actor: string;
  readonly #entries: Entry[] = [];
  readonly #events: NewAuditEvent[] = [];

  constructor(
    readonly tx: Db,
    private readonly by: Actor,
  ) {
    this.actor = typeof by === 'string' ? by : by.name;
  }

  audit(action: AuditAction, subject: string, facts: AuditFacts = {}): void {
    this.#events.push({ actor: this.by, action, subject, ...facts });
  }

  appendToAudit(): Promise<void> {
    return insertAuditEvents(this.tx, this.#events);
  }

  record(
    kind: ChangeKind,
    subject: ChangedService,
    differences: Difference[] = [],
    forOwner?: ForOwner,
  ): void {
    this.#entries.push({
      kind,
      subject,
      actor: this.actor,
      differences: boundDifferences(differences, MAX_CHANGE_BYTES),
      forOwner,
    });
  }

  /** Takes effect at the commit. */
  async notify(channel: keyof typeof CHANNELS): Promise<void> {
    await sql`select pg_notify(${CHANNELS[channel]}, '')`.execute(this.tx);
  }

  /**
   * The counter row stays locked until the commit, so numbers follow commit order.
   * A sequence would let a follower pass over a number whose transaction commits late.
   */
  async appendToLog(): Promise<void> {
    const entries = this.#entries;
    if (entries.length === 0) return;
    await sql`
      with counter as (
        update log set head = head + ${entries.length} returning head - ${entries.length} as previous
      ), appended as (
        insert into changes (sequence, kind, service_id, identifier, owner, visibility, share, revision, actor, differences, for_owner)
        select previous + place, kind, id, identifier, owner, visibility,
          array(select json_array_elements_text(share::json)), revision, actor, differences::json, for_owner::json
        from counter, unnest(
          ${entries.map(({ kind }) => kind)}::text[],
          ${entries.map(({ subject }) => subject.id)}::text[],
          ${entries.map(({ subject }) => subject.identifier)}::text[],
          ${entries.map(({ subject }) => subject.owner)}::text[],
          ${entries.map(({ subject }) => subject.visibility)}::text[],
          ${entries.map(({ subject }) => JSON.stringify(subject.share))}::text[],
          ${entries.map(({ subject }) => subject.revision)}::integer[],
          ${entries.map(({ actor }) => actor)}::text[],
          ${entries.map(({ differences }) => JSON.stringify(differences))}::text[],
          ${entries.map(({ forOwner }) => (forOwner ? JSON.stringify(forOwner) : null))}::text[]
        ) with ordinality as entry (kind, id, identifier, owner, visibility, share, revision, actor, differences, for_owner, place)
      )
      select pg_notify(${CHANNELS.changes}, '')`.execute(this.tx);
  }
}

/** Runs `work` in a transaction. Lock sources before services, and services before the rest. */
export async function write<T>(
  db: Db,
  actor: Actor,
  work: (write: Write) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(async (tx) => {
        const current = new Write(tx, actor);
        const result = await work(current);
        await current.appendToAudit();
        await current.appendToLog();
        return result;
      });
    } catch (error) {
      // Two writes that span many sources can meet their rows in opposite orders.
      if (attempt === ATTEMPTS || (error as { code?: string }).code !== DEADLOCK) throw error;
    }
  }
}
