import {
  diffValues,
  isSameUpstream,
  mayReplaceQuarantine,
  quarantineAddresses,
  quarantineCovers,
} from '@waypost/catalog';
import type { QuarantineAddresses, QuarantineScope } from '@waypost/catalog';
import type { Caller, ServiceRecord } from '@waypost/model';
import { sql } from 'kysely';
import { CHANGE_COLUMNS } from '../log/write';
import type { Write } from '../log/write';
import type { Row } from '../schema/tables';
import { specOf } from '../sources/source-columns';

type Quarantine = NonNullable<ServiceRecord['quarantine']>;
type Quarantined = Pick<Row<'services'>, 'id' | 'quarantine' | 'quarantine_terms'>;
/** One that was stored without a scope is taken to be an admin's. */
export function storedScope({
  id,
  quarantine,
  quarantine_terms: scope,
}: Quarantined): QuarantineScope {
  const since = quarantine?.since ?? '';
  return scope?.since === since
    ? scope
    : { since, origin: id, admin: true, dialled: [], named: [] };
}

/** An admin's quarantine replaces a team's, and covers what teams have declared on that upstream. */
export async function setQuarantine(
  write: Write,
  caller: Caller,
  service: Quarantined & Pick<Row<'services'>, 'source_id'>,
  reason?: string,
): Promise<void> {
  const admin = caller.role === 'admin';
  if (service.quarantine && !mayReplaceQuarantine(caller, service.id, storedScope(service))) return;
  const source = await write.tx
    .selectFrom('sources')
    .select(['owner', 'hosted', 'declaration', 'dialled_urls'])
    .where('id', '=', service.source_id)
    .executeTakeFirstOrThrow();
  write.audit('service.quarantined', service.id, { owner: source.owner, details: { reason } });
  const quarantine = { since: new Date().toISOString(), by: caller.name, reason };
  const scope: QuarantineScope = {
    since: quarantine.since,
    origin: service.id,
    admin,
    setBy: caller.id,
    owner: source.owner ?? undefined,
    ...quarantineAddresses(specOf(source), source.dialled_urls ?? []),
  };
  await writeQuarantine(write, service.id, quarantine, scope);
  if (!admin || !source.hosted) return;

  const others = await write.tx
    .selectFrom('sources')
    .innerJoin('services', 'source_id', 'sources.id')
    .select(['services.id', 'quarantine', 'quarantine_terms', 'declaration', 'dialled_urls'])
    .select(['sources.owner', 'sources.hosted', 'content'])
    .where('sources.hosted', '=', true)
    .where('by_admin', '=', false)
    .where('sources.owner', 'in', await teamsOnUpstream(write, scope))
    .execute();
  for (const other of others) {
    const addresses = quarantineAddresses(specOf(other), other.dialled_urls ?? [], other.content);
    const isRelated = other.owner === source.owner || isSameUpstream(scope, addresses.dialled);
    if (isRelated && !hasAdminQuarantine(other) && quarantineCovers(scope, other.owner, addresses))
      await writeQuarantine(write, other.id, { ...quarantine, reason: undefined }, scope);
  }
}

/** Its own team, and those that share its upstream, as one person in two teams can arrange. */
async function teamsOnUpstream({ tx }: Write, scope: QuarantineScope): Promise<string[]> {
  const rows = await tx
    .selectFrom('sources')
    .select(['owner', 'dialled_urls'])
    .where('hosted', '=', true)
    .execute();
  const sharing = rows.filter(({ dialled_urls }) => isSameUpstream(scope, dialled_urls ?? []));
  return [...new Set([scope.owner ?? '', ...sharing.flatMap(({ owner }) => owner ?? [])])];
}

/**
 * For a service that is new, or at new addresses. A service that an admin declared inherits
 * nothing.
 */
export async function inheritQuarantine(
  write: Write,
  { id, owner }: { id: string; owner: string | null },
  addresses: QuarantineAddresses,
): Promise<void> {
  const own = await write.tx
    .selectFrom('services')
    .innerJoin('sources', 'sources.id', 'source_id')
    .select(['services.id', 'quarantine', 'quarantine_terms', 'by_admin'])
    .where('services.id', '=', id)
    .executeTakeFirstOrThrow();
  if (own.by_admin || hasAdminQuarantine(own)) return;
  const { rows } = await sql<Quarantined>`
    select distinct on (quarantine_terms) * from (
      select id, quarantine, quarantine_terms from services where quarantine_terms is not null
      union all
      select service_id, quarantine, quarantine_terms from tombstones where quarantine_terms is not null
    ) as kept
    where quarantine is not null and quarantine_terms @> '{"admin": true}'`.execute(write.tx);
  const found = rows.find((row) => quarantineCovers(storedScope(row), owner, addresses));
  if (found?.quarantine)
    await writeQuarantine(
      write,
      id,
      { ...found.quarantine, reason: undefined },
      storedScope(found),
    );
}

/**
 * Ends the quarantine for one service, and for all that inherited it if it was set on this one. If
 * this service still uses the upstream, it also ends on the tombstones, or the service would
 * inherit it again at its next edit.
 */
export async function endQuarantine(
  write: Write,
  id: string,
  scope: QuarantineScope,
): Promise<void> {
  const { since, origin } = scope;
  const withRemoved = id === origin || (await isOnUpstream(write, id, scope));
  const ended = { quarantine: null, quarantine_terms: null };
  const same = sql<boolean>`quarantine_terms @> ${JSON.stringify({ since, origin })}::text::jsonb`;
  const listed = await write.tx
    .updateTable('services')
    .set(ended)
    .where(id === origin ? sql<boolean>`id = ${id} or ${same}` : sql<boolean>`id = ${id}`)
    .returning(CHANGE_COLUMNS)
    .execute();
  const removed = await write.tx
    .updateTable('tombstones')
    .set(ended)
    .where(sql<boolean>`(service_id = ${id} or (${withRemoved}::boolean and ${same}))`)
    .returning(['service_id as id', 'identifier', 'owner', 'visibility', 'share', 'revision'])
    .execute();
  for (const service of [...listed, ...removed]) write.record('released', service);
}

async function isOnUpstream({ tx }: Write, id: string, scope: QuarantineScope): Promise<boolean> {
  const source = await tx
    .selectFrom('sources')
    .select(['owner', 'hosted', 'declaration', 'dialled_urls'])
    .where('hosted', '=', true)
    .where('address', '=', id)
    .executeTakeFirst();
  if (!source) return false;
  return quarantineCovers(
    scope,
    source.owner,
    quarantineAddresses(specOf(source), source.dialled_urls ?? []),
  );
}

function hasAdminQuarantine(service: Quarantined): boolean {
  return service.quarantine !== null && storedScope(service).admin;
}

async function writeQuarantine(
  write: Write,
  id: string,
  quarantine: Quarantine,
  scope: QuarantineScope,
): Promise<void> {
  const service = await write.tx
    .updateTable('services')
    .set({ quarantine: JSON.stringify(quarantine), quarantine_terms: JSON.stringify(scope) })
    .where('id', '=', id)
    .returning(CHANGE_COLUMNS)
    .executeTakeFirst();
  const { reason } = quarantine;
  if (service) write.record('quarantined', service, diffValues({ reason: undefined }, { reason }));
}
