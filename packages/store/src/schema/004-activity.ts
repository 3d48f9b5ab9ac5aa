export const activity: string[] = [
  `alter table decisions add column caller_id text`,
  `create index decisions_caller on decisions (caller_id, at)`,

  `alter table log add column untagged_epoch text not null default ''`,
  `update log set untagged_epoch = epoch`,

  `alter table followers add column done_through bigint`,

  `alter table webhooks
    add column missed_changes bigint not null default 0,
    add column restored_at timestamptz,
    add column notice_due boolean not null default false`,

  // A restore by the first release, in a rolling upgrade, leaves this table standing.
  `create table if not exists processes (
    name text primary key,
    roles json not null,
    failing json not null,
    seen_at timestamptz not null
  )`,
];
