import { bindingsOf, HOSTED_PROTOCOLS, isSameCaller, parseHttpUrl } from '@waypost/model';
import { upstreamKey } from '@waypost/catalog';
import type { Caller, Service, ServiceRecord } from '@waypost/model';
import { sql } from 'kysely';
import { SUBJECT } from '../log/write';
import type { Write } from '../log/write';
import type { Row } from '../schema/tables';
import type { QuarantineTerms } from '../schema/tables/source-tables';
import { isHosted } from '../sources/secrets';
import type { Declaration } from '../sources/secrets';
import { diffValues } from './service-rows';

type Quarantine = NonNullable<ServiceRecord['quarantine']>;
type Quarantined = Pick<Row<'services'>, 'id' | 'quarantine' | 'quarantine_terms'>;
type Addresses = Pick<QuarantineTerms, 'dialled' | 'named'>;

/** One that was stored without terms is taken to be an admin's. */
export function termsOfQuarantine({
  id,
  quarantine,
  quarantine_terms: terms,
}: Quarantined): QuarantineTerms {
  const since = quarantine?.since ?? '';
  return terms?.since === since
    ? terms
    : { since, origin: id, admin: true, dialled: [], named: [] };
}

export function mayRelease(caller: Caller, { setBy, label }: QuarantineTerms): boolean {
  return caller.role === 'admin' || isSameCaller(caller, { id: setBy }) || caller.name === label;
}

/** `service` adds the endpoints that its cards offer to callers, which Waypost may never dial. */
export function addressesOf(
  declaration: Declaration,
  dialled: string[],
  service?: Pick<Service, 'interfaces'>,
): Addresses {
  const offered = (service?.interfaces ?? []).flatMap(bindingsOf).map(({ endpoint }) => endpoint);
  const named = isHosted(declaration)
    ? HOSTED_PROTOCOLS.flatMap((protocol) => [
        declaration[protocol]?.url,
        declaration[protocol]?.publicUrl,
      ])
    : [];
  return {
    dialled: dialled.flatMap(withoutQuery),
    named: [...named, ...offered].flatMap(withoutQuery),
  };
}

/**
 * Whether an admin's quarantine covers, by its upstream, a service that a team declared. Anyone can
 * write any `publicUrl`, so what is only named counts within one team.
 */
export function binds(terms: QuarantineTerms, owner: string | null, service: Addresses): boolean {
  if (!terms.admin || owner === null) return false;
  const [bound, own] = [terms.dialled.map(upstreamKey), service.dialled.map(upstreamKey)];
  if (own.some((key) => bound.some((other) => key.startsWith(other) || other.startsWith(key))))
    return true;
  const named = new Set([...bound, ...terms.named.map(upstreamKey)]);
  return (
    owner === terms.owner &&
    [...own, ...service.named.map(upstreamKey)].some((key) => named.has(key))
  );
}

/** An admin's takes the place of a team's, and covers what teams have declared on that upstream. */
export async function setQuarantine(
  write: Write,
  caller: Caller,
  service: Quarantined & Pick<Row<'services'>, 'source_id'>,
  reason?: string,
): Promise<void> {
  const admin = caller.role === 'admin';
  if (service.quarantine) {
    const { setBy, origin, admin: byAdmin } = termsOfQuarantine(service);
    if (!admin || (byAdmin && setBy !== undefined && origin === service.id)) return;
  }
  const source = await write.tx
    .selectFrom('sources')
    .select(['owner', 'hosted', 'declaration', 'dialled_urls'])
    .where('id', '=', service.source_id)
    .executeTakeFirstOrThrow();
  const quarantine = { since: new Date().toISOString(), by: caller.name, reason };
  const terms: QuarantineTerms = {
    since: quarantine.since,
    origin: service.id,
    admin,
    setBy: caller.id,
    owner: source.owner ?? undefined,
    ...addressesOf(source.declaration, source.dialled_urls ?? []),
  };
  await impose(write, service.id, quarantine, terms);
  if (!admin || !source.hosted) return;

  const others = await write.tx
    .selectFrom('sources')
    .innerJoin('services', 'source_id', 'sources.id')
    .select(['services.id', 'quarantine', 'quarantine_terms', 'declaration', 'dialled_urls'])
    .select(['sources.owner', 'content'])
    .where('sources.hosted', '=', true)
    .where('by_admin', '=', false)
    .where('sources.owner', 'in', await teamsOn(write, terms))
    .execute();
  for (const other of others) {
    const addresses = addressesOf(other.declaration, other.dialled_urls ?? [], other.content);
    const isNear = other.owner === source.owner || isSameUpstream(terms, addresses.dialled);
    if (isNear && !isBound(other) && binds(terms, other.owner, addresses))
      await impose(write, other.id, { ...quarantine, reason: undefined }, terms);
  }
}

/** Its own team, and those that share its upstream, as one person in two teams can arrange. */
async function teamsOn({ tx }: Write, terms: QuarantineTerms): Promise<string[]> {
  const rows = await tx
    .selectFrom('sources')
    .select(['owner', 'dialled_urls'])
    .where('hosted', '=', true)
    .execute();
  const sharing = rows.filter(({ dialled_urls }) => isSameUpstream(terms, dialled_urls ?? []));
  return [...new Set([terms.owner ?? '', ...sharing.flatMap(({ owner }) => owner ?? [])])];
}

function isSameUpstream(terms: QuarantineTerms, dialled: string[]): boolean {
  const bound = terms.dialled.map(upstreamKey);
  return dialled.some((address) => bound.includes(upstreamKey(address)));
}

/** For a service that is new, or at new addresses. What an admin declares is the admin's choice. */
export async function inheritQuarantine(
  write: Write,
  { id, owner }: { id: string; owner: string | null },
  addresses: Addresses,
): Promise<void> {
  const own = await write.tx
    .selectFrom('services')
    .innerJoin('sources', 'sources.id', 'source_id')
    .select(['services.id', 'quarantine', 'quarantine_terms', 'by_admin'])
    .where('services.id', '=', id)
    .executeTakeFirstOrThrow();
  if (own.by_admin || isBound(own)) return;
  const { rows } = await sql<Quarantined>`
    select distinct on (quarantine_terms) * from (
      select id, quarantine, quarantine_terms from services where quarantine_terms is not null
      union all
      select service_id, quarantine, quarantine_terms from tombstones where quarantine_terms is not null
    ) as kept
    where quarantine is not null and quarantine_terms @> '{"admin": true}'`.execute(write.tx);
  const found = rows.find((row) => binds(termsOfQuarantine(row), owner, addresses));
  if (found?.quarantine)
    await impose(write, id, { ...found.quarantine, reason: undefined }, termsOfQuarantine(found));
}

/**
 * Ends it for one service, and for all when that service is where it began. One that is still on the
 * upstream ends it for the removed ones too, or its next edit would be bound again.
 */
export async function endQuarantine(
  write: Write,
  id: string,
  terms: QuarantineTerms,
): Promise<void> {
  const { since, origin } = terms;
  const withRemoved = id === origin || (await isOnUpstream(write, id, terms));
  const ended = { quarantine: null, quarantine_terms: null };
  const same = sql<boolean>`quarantine_terms @> ${JSON.stringify({ since, origin })}::text::jsonb`;
  const listed = await write.tx
    .updateTable('services')
    .set(ended)
    .where(id === origin ? sql<boolean>`id = ${id} or ${same}` : sql<boolean>`id = ${id}`)
    .returning(SUBJECT)
    .execute();
  const removed = await write.tx
    .updateTable('tombstones')
    .set(ended)
    .where(sql<boolean>`(service_id = ${id} or (${withRemoved}::boolean and ${same}))`)
    .returning(['service_id as id', 'identifier', 'owner', 'visibility', 'revision'])
    .execute();
  for (const service of [...listed, ...removed]) write.record('released', service);
}

async function isOnUpstream({ tx }: Write, id: string, terms: QuarantineTerms): Promise<boolean> {
  const source = await tx
    .selectFrom('sources')
    .select(['owner', 'declaration', 'dialled_urls'])
    .where('hosted', '=', true)
    .where('address', '=', id)
    .executeTakeFirst();
  if (!source) return false;
  return binds(terms, source.owner, addressesOf(source.declaration, source.dialled_urls ?? []));
}

function isBound(service: Quarantined): boolean {
  return service.quarantine !== null && termsOfQuarantine(service).admin;
}

async function impose(
  write: Write,
  id: string,
  quarantine: Quarantine,
  terms: QuarantineTerms,
): Promise<void> {
  const service = await write.tx
    .updateTable('services')
    .set({ quarantine: JSON.stringify(quarantine), quarantine_terms: JSON.stringify(terms) })
    .where('id', '=', id)
    .returning(SUBJECT)
    .executeTakeFirst();
  const { reason } = quarantine;
  if (service) write.record('quarantined', service, diffValues({ reason: undefined }, { reason }));
}

function withoutQuery(address = ''): string | [] {
  const url = parseHttpUrl(address);
  return url ? url.origin + url.pathname : [];
}
