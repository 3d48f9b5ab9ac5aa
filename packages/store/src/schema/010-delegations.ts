// A restore by the first release, in a rolling upgrade, leaves these tables standing.
export const delegations: string[] = [
  `create table if not exists delegated_contexts (
    key text primary key,
    caller_key text not null,
    id text not null,
    agent json,
    upstream_id text,
    signed_in boolean not null,
    used_at timestamptz not null default now(),
    unique (caller_key, id)
  )`,
  `create index if not exists delegated_contexts_used on delegated_contexts (used_at)`,

  `create table if not exists delegated_tasks (
    id text primary key,
    context_key text not null,
    upstream_id text,
    state integer not null,
    outcome json,
    held text,
    updated_at timestamptz not null default now()
  )`,
  `create index if not exists delegated_tasks_context on delegated_tasks (context_key, upstream_id)`,
  `create index if not exists delegated_tasks_held on delegated_tasks (updated_at) where held is not null`,

  `create table if not exists delegated_messages (
    key text primary key,
    digest text not null,
    context_key text,
    task_id text,
    signed_in boolean not null,
    sent_at timestamptz not null default now()
  )`,
  `create index if not exists delegated_messages_sent on delegated_messages (sent_at)`,
];
