export const listings: string[] = [
  `alter table services add column hold_unconfirmed boolean not null default false`,
  `create index tombstones_source on tombstones (source_id)`,
];
