/**
 * A restore leaves this table standing and adds the backup's rows to it, so its columns must be the
 * same in every schema. New facts go in `facts`.
 */
export const audit: string[] = [
  `create table if not exists audit_events (
    id text primary key,
    at timestamptz not null,
    actor text not null,
    actor_id text,
    action text not null,
    subject text not null,
    owner text,
    facts json not null,
    restored boolean not null default false
  )`,
  `create index if not exists audit_events_at on audit_events (at, id)`,
];
