import { maskedService, textKey } from '@waypost/catalog';
import type { Declared, Prepared, TeamApply } from '@waypost/catalog';
import { isJsonObject } from '@waypost/model';
import type { LoadedConfig } from '@waypost/model';
import { sql } from 'kysely';
import { hash } from '../schema/sql';
import type { Db } from '../schema/tables';

type Subject = TeamApply['subject'];

export async function readTeamApplies(db: Db): Promise<TeamApply[]> {
  const rows = await db.selectFrom('team_applies').selectAll().orderBy('name').execute();
  return rows.map(({ subject, name, terms }) => ({ ...terms, subject, name }));
}

/** Gives the records that it added or changed. */
export async function editTeamApplies(
  tx: Db,
  { saved, ended }: Prepared['teamApplies'],
): Promise<TeamApply[]> {
  if (ended.length > 0) {
    await sql`delete from team_applies where (subject, name) in (select * from unnest(
      ${ended.map(({ subject }) => subject)}::text[], ${ended.map(({ name }) => name)}::text[]
    ))`.execute(tx);
  }
  // A name that passes from one team's file to another's is removed and then added.
  const rows = [...new Map(saved.map((one) => [textKey(one.subject, one.name), one])).values()];
  if (rows.length === 0) return [];
  const terms = rows.map(({ subject: _subject, name: _name, ...rest }) => JSON.stringify(rest));
  const written = await sql<{ subject: Subject; name: string }>`
    insert into team_applies (subject, name, terms)
    select subject, name, terms::json from unnest(
      ${rows.map(({ subject }) => subject)}::text[], ${rows.map(({ name }) => name)}::text[], ${terms}::text[]
    ) as given (subject, name, terms)
    on conflict (subject, name) do update set terms = excluded.terms
    where team_applies.terms::text <> excluded.terms::text
    returning subject, name`.execute(tx);
  const keys = new Set(written.rows.map(({ subject, name }) => textKey(subject, name)));
  return rows.filter(({ subject, name }) => keys.has(textKey(subject, name)));
}

/**
 * Records the removal of what a team applied, so that the central configuration does not bring it
 * back. False, with nothing changed, if no team's apply answers for that name.
 */
export async function endTeamApply(tx: Db, subject: Subject, name: string): Promise<boolean> {
  const row = await tx
    .selectFrom('team_applies')
    .select('terms')
    .where('subject', '=', subject)
    .where('name', '=', name)
    .executeTakeFirst();
  if (!row || row.terms.removed) return false;
  const { central } = row.terms;
  const removal = { subject, name, central, removed: true };
  await editTeamApplies(tx, { ended: [removal], saved: central ? [removal] : [] });
  return true;
}

/** Without credentials, which come from an environment and can be rotated with no edit of the text. */
export function textDigest(subject: Subject, declaration: Declared['declaration']): string {
  const shown = subject === 'service' ? maskedService(declaration) : declaration;
  const text = JSON.stringify(shown, (_, value: unknown) =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return hash(text).slice(0, 20);
}

export function textDigests({ services, toolsets = [] }: LoadedConfig): Record<string, string> {
  const digests = (subject: Subject, items: Declared[]): [string, string][] =>
    items.map(({ declaration }) => [
      textKey(subject, declaration.name),
      textDigest(subject, declaration),
    ]);
  return Object.fromEntries([...digests('service', services), ...digests('toolset', toolsets)]);
}
