// A restore by the first release, in a rolling upgrade, leaves these tables standing.
// `service_id` has no foreign key, since lessons wait for a removed service to return to its team.
export const lessons: string[] = [
  `create table if not exists lessons (
    id text primary key,
    position bigint not null unique,
    need json not null,
    need_hash text not null,
    service_id text,
    capability text,
    team text,
    conflict text,
    rejected json,
    author_id text,
    author_name text not null,
    created_at timestamptz not null,
    confirmed_by text,
    active_since timestamptz
  )`,
  `create index if not exists lessons_need on lessons (need_hash)`,
  `create index if not exists lessons_service on lessons (service_id)`,

  `create table if not exists lesson_changes (
    sequence bigint primary key,
    lesson_id text not null
  )`,
  `alter table followers add column lesson_cursor bigint`,
];
