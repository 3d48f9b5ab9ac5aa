// A restore by the first release, in a rolling upgrade, leaves these tables standing.
export const delegations: string[] = [
  `create table if not exists delegated_contexts (
    key text primary key,
    caller_key text not null,
    id text not null,
    signed_in boolean not null,
    agent json,
    used_at timestamptz not null default now()
  )`,
  `create index if not exists delegated_contexts_caller on delegated_contexts (caller_key)`,
  `create index if not exists delegated_contexts_used on delegated_contexts (signed_in, used_at)`,

  `create table if not exists delegated_tasks (
    id text primary key,
    context_key text not null references delegated_contexts on delete cascade,
    agent json,
    upstream_id text,
    state integer not null,
    note json,
    held text,
    held_for text,
    updated_at timestamptz not null default now()
  )`,
  `create index if not exists delegated_tasks_context on delegated_tasks (context_key, upstream_id)`,
  `create index if not exists delegated_tasks_held on delegated_tasks (held_for) where held is not null`,

  `create table if not exists delegated_messages (
    key text primary key,
    digest text not null,
    signed_in boolean not null,
    context_id text,
    task_id text,
    note json,
    sent_at timestamptz not null default now()
  )`,
  `create index if not exists delegated_messages_sent on delegated_messages (signed_in, sent_at)`,
];
