// A restore by the first release, in a rolling upgrade, leaves these tables standing.
// `service_id` has no foreign key, since a service's usage waits for it to return to its team.
export const calls: string[] = [
  `create table if not exists usage (
    service_id text not null,
    hour timestamptz not null,
    key text not null,
    owner text,
    caller_id text,
    caller_name text not null,
    teams text[] not null,
    capability text,
    calls bigint not null,
    errors bigint not null,
    failures bigint not null,
    cancelled bigint not null,
    refused bigint not null,
    durations bigint[] not null,
    primary key (service_id, hour, key)
  )`,
  `create index if not exists usage_hour on usage (hour)`,

  `create table if not exists usage_writers (
    id text primary key,
    batch bigint not null,
    seen_at timestamptz not null
  )`,

  `create table if not exists call_failures (
    service_id text not null,
    protocol text not null,
    caller_key text not null,
    signed_in boolean not null,
    failures integer not null,
    unavailable integer not null,
    at timestamptz not null,
    primary key (service_id, protocol, caller_key)
  )`,
];
