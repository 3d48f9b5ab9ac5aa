export const teamWebhooks: string[] = [
  // A crawler of the first release would send every team's changes to a team's webhook. So its
  // `due_at` never comes, and `team_due_at` says when it is due.
  `alter table webhooks add column owner text,
    add column team_due_at timestamptz not null default now()`,
  `alter table changes add column for_owner json`,
];
