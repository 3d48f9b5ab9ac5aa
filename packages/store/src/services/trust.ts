import { namespacePrefixes } from '@waypost/catalog';
import { OWN_NAME } from '@waypost/model';
import type { Caller, Settings, Trust } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { among, visibleTo } from '../schema/sql';
import type { Db } from '../schema/tables';

/** The caller, and the domain whose identifiers are the installation's own. */
export interface Viewer {
  caller: Caller;
  domain: string;
}

export async function viewerOf(db: Db, caller: Caller): Promise<Viewer> {
  const row = await db.selectFrom('settings').select('value').executeTakeFirst();
  return { caller, domain: (row?.value as Settings | undefined)?.host.domain ?? '' };
}

/** The catalog's `isShadowed`, in SQL. */
function shadowed({ caller, domain }: Viewer): RawBuilder<boolean> {
  const key = sql`lower(services.identifier_key)`;
  const cases = namespacePrefixes(domain).map(([prefix, form]) => {
    const name = sql`split_part(substr(${key}, ${prefix.length + 1}::integer), ':', 1)`;
    return sql`when starts_with(${key}, ${prefix}) then
      ${form === 'urn' ? sql`services.trust = 'unverified'` : sql`false`} or ${name} ~ ${OWN_NAME.source}
      or exists (select from services own where own.id = ${name} and own.hosted and ${visibleTo(caller, 'own')})`;
  });
  return sql<boolean>`case when services.hosted then false ${sql.join(cases, sql` `)} else false end`;
}

/**
 * The services that a viewer may see, each with its `seen_trust`: the catalog's `winningSource`, in
 * SQL. A window sorts each identifier's listings once, whatever plan the database picks.
 */
export function servicesWithTrust(viewer: Viewer, identifierKeys?: string[]): RawBuilder<unknown> {
  return sql`(
    select services.*, case when not ${shadowed(viewer)} and source_id = first_value(source_id) over (
      partition by identifier_key collate "C"
      order by hosted desc, array_position(array['signed', 'domain', 'unverified'], trust),
        date_trunc('milliseconds', created_at), id collate "C"
    ) then trust else 'relisted' end as seen_trust
    from services
    where ${visibleTo(viewer.caller, 'services')}
      and ${identifierKeys ? among('identifier_key', identifierKeys) : sql`true`}
  ) as services`;
}

/** Gives rows the trust that the caller sees, in place of what each earns by itself. */
export async function withTrustForCaller<
  Row extends { id: string; identifier_key: string; hosted: boolean; trust: Trust },
>(db: Db, caller: Caller, rows: Row[]): Promise<Row[]> {
  // A hosted service always wins its identifier.
  const external = rows.filter(({ hosted }) => !hosted);
  if (external.length === 0) return rows;
  const keys = [...new Set(external.map((row) => row.identifier_key))];
  const ids = external.map(({ id }) => id);
  const seen = await sql<{ id: string; seen_trust: Trust }>`
    select id, seen_trust from ${servicesWithTrust(await viewerOf(db, caller), keys)}
    where ${among('id', ids)}`.execute(db);
  const trusts = new Map(seen.rows.map((row) => [row.id, row.seen_trust]));
  return rows.map((row) => ({ ...row, trust: trusts.get(row.id) ?? row.trust }));
}
