// A restore by the first release, in a rolling upgrade, leaves these tables standing.
export const secrets: string[] = [
  `create table if not exists secrets (
    team text not null,
    name text not null,
    sealed text not null,
    actor text not null,
    updated_at timestamptz not null default now(),
    primary key (team, name)
  )`,
  `create table if not exists team_applies (
    subject text not null,
    name text not null,
    terms json not null,
    primary key (subject, name)
  )`,
];
