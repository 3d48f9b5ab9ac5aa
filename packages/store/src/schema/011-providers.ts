export const providers: string[] = [
  `alter table sources drop constraint sources_managed_by_check,
    add constraint sources_managed_by_check check (managed_by in ('file', 'api', 'kubernetes', 'docker')),
    add column workload text, add column missing_since timestamptz,
    add column ttl text, add column expires_at timestamptz`,
  `create unique index sources_workload on sources (managed_by, workload) where workload is not null`,
  `create index sources_expiring on sources (expires_at) where expires_at is not null`,
  `create index sources_claimed on sources (owner) where hosted and lease_until is not null`,
  `alter table log add column claims_removed json not null default '[]'`,

  // A restore by the first release, in a rolling upgrade, leaves this table standing.
  `create table if not exists bad_marks (
    provider text not null,
    workload text not null,
    owner text,
    problems json not null,
    since timestamptz not null default now(),
    primary key (provider, workload)
  )`,
];
