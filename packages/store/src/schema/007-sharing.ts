// The first release ignores `share`, and so shows a shared service to its own team alone.
// `access` and `contact` repeat members of `declaration`, since JSON operators would fail on a NUL
// anywhere in it.
export const sharing: string[] = [
  ...['services', 'revisions', 'tombstones', 'changes'].map(
    (table) => `alter table ${table} add column share text[] not null default '{}'`,
  ),
  `alter table sources add column access json, add column contact json`,
];
