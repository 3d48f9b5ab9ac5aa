// A restore by the first release, in a rolling upgrade, leaves this table standing.
export const toolsets: string[] = [
  `create table if not exists toolsets (
    name text primary key,
    declaration json not null,
    owner text,
    managed_by text not null,
    team_file text,
    created_at timestamptz not null default now(),
    publication json,
    inputs text,
    rendered_version integer not null default 0
  )`,
];
