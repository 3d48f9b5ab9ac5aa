import { randomBytes } from 'node:crypto';
import { auditText } from '@waypost/catalog';
import type { AuditAction, AuditChange, Caller } from '@waypost/model';
import { sql } from 'kysely';
import type { InsertObject } from 'kysely';
import { batches } from '../schema/sql';
import type { Db, Tables } from '../schema/tables';

const MOST_TEAMS = 20;

/** A caller, or the name of the part of Waypost that acts by itself. */
export type Actor = Caller | string;

export interface RequestOrigin {
  address: string;
  requestId: string;
}

export interface AuditFacts {
  owner?: string | null;
  changes?: AuditChange[];
  details?: Record<string, string | number | boolean | undefined>;
}

export interface NewAuditEvent extends AuditFacts {
  actor: Actor;
  action: AuditAction;
  subject: string;
  /** For an event that has waited to be written. */
  agoMs?: number;
}

/** Not members of `Caller`, since that is shown in answers and sent to the matcher. */
const origins = new WeakMap<Caller, RequestOrigin>();

/** Makes a caller's events say where its request came from. The caller must be that request's alone. */
export function setOrigin(caller: Caller, origin: RequestOrigin): Caller {
  origins.set(caller, origin);
  return caller;
}

/** For someone whom a request has identified by other means than its token. */
export function withOriginOf(person: Caller, requester: Caller): Caller {
  const origin = origins.get(requester);
  return origin ? setOrigin({ ...person }, origin) : person;
}

let serial = 0;

/** Events of one instant are ordered by their ids, so those of one process rise. */
function nextId(): string {
  return `evt_${(serial++).toString(16).padStart(10, '0')}${randomBytes(8).toString('hex')}`;
}

export async function insertAuditEvents(db: Db, events: NewAuditEvent[]): Promise<void> {
  for (const batch of batches(events))
    await db.insertInto('audit_events').values(batch.map(toRow)).execute();
}

function toRow({
  actor,
  action,
  subject,
  owner,
  changes,
  details,
  agoMs = 0,
}: NewAuditEvent): InsertObject<Tables, 'audit_events'> {
  const caller = typeof actor === 'string' ? undefined : actor;
  const texts = Object.entries(details ?? {}).map(([key, value]) => [
    key,
    typeof value === 'string' ? auditText(value) : value,
  ]);
  return {
    id: nextId(),
    // As exact as a cursor can say it.
    at: sql`date_trunc('milliseconds', statement_timestamp() - ${agoMs}::float8 * interval '1 ms')`,
    actor: auditText(typeof actor === 'string' ? actor : actor.name),
    actor_id: caller?.id,
    action,
    subject: auditText(subject),
    owner: owner && auditText(owner),
    facts: JSON.stringify({
      role: caller?.role,
      teams: caller?.teams.slice(0, MOST_TEAMS).map(auditText),
      ...(caller && origins.get(caller)),
      changes: changes?.length ? changes : undefined,
      details: details && Object.fromEntries(texts),
    }),
  };
}
