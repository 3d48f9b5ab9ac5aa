import { diffServices, diffValues, hasNewReaders, withoutNewReaders } from '@waypost/catalog';
import type { IdentifiedContent, ServiceContent, SourcePolicy } from '@waypost/catalog';
import type { Difference, Service } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { forgetLessonsOfFormerTeams } from '../lessons/forget-lessons';
import { TaughtNeeds } from '../lessons/lost-needs';
import { CHANGE_COLUMNS } from '../log/write';
import type { ChangedService, Write } from '../log/write';
import { textArray } from '../schema/arrays';
import { among, batches } from '../schema/sql';
import { positionOf } from './content';
import { forgetFormerOwners, withPinnedContent } from './tombstones';

const RETURNING_CHANGE_COLUMNS = sql`returning ${sql.join(CHANGE_COLUMNS.map((column) => sql.ref(`services.${column}`)))}`;

/**
 * A service that returns to its team recovers from its tombstone its age, revisions, pin and
 * quarantine.
 */
export async function addServices(
  write: Write,
  source: { id: string; hosted: boolean },
  policy: SourcePolicy,
  services: IdentifiedContent[],
): Promise<void> {
  for (const found of batches(services)) {
    if (source.hosted) {
      await forgetFormerOwners(write, idsOf(found), policy.owner);
      await dropRemovedQuarantineReasons(write, idsOf(found), policy);
    }
    // A hosted service's crawl has rendered the pinned content already.
    const batch = source.hosted ? found : await withPinnedContent(write, found);
    const { rows } = await sql<ChangedService>`
      with revived as (delete from tombstones where ${among('service_id', idsOf(batch))} returning *)
      insert into services (
        id, identifier, identifier_key, version, position, content, digest, facets, via, partial, trust,
        source_id, hosted, owner, visibility, share, routable, revision, pinned_revision, quarantine, quarantine_terms,
        created_at, changed_at
      )
      select given.*, ${source.id}, ${source.hosted}, ${policy.owner},
        case when revived.pinned_revision is not null and ${policy.visibility} <> 'private' and revived.visibility <> 'public'
          then revived.visibility else ${policy.visibility} end,
        array(select team from unnest(${policy.share}::text[]) as team
          where revived.pinned_revision is null or revived.visibility = 'public' or team = any(revived.share)),
        ${policy.routable}, coalesce(revived.revision, 0) + 1, revived.pinned_revision,
        revived.quarantine, revived.quarantine_terms, coalesce(revived.created_at, now()), now()
      from ${given(batch, source.hosted)} left join revived on revived.service_id = given.id
      ${RETURNING_CHANGE_COLUMNS}`.execute(write.tx);
    for (const row of rows) write.record('added', row);
    if (policy.probed) await probeSoon(write, idsOf(batch));
  }
}

/** What an external source lists, when it has neither services nor tombstones yet. */
export interface FirstServices {
  source: { id: string; actor: string | null };
  policy: SourcePolicy;
  services: IdentifiedContent[];
}

/** What `addServices` does, for many sources in one statement. The caller bounds its size. */
export async function addFirstServices(write: Write, additions: FirstServices[]): Promise<void> {
  const added = additions.flatMap(({ services }) => services);
  if (added.length === 0) return;
  const policies = additions.flatMap(({ source, policy, services }) => {
    const { owner, visibility, share, routable } = policy;
    return services.map(({ id }) => ({
      id,
      source_id: source.id,
      owner,
      visibility,
      share,
      routable,
    }));
  });
  await sql`
    insert into services (
      id, identifier, identifier_key, version, position, content, digest, facets, via, partial, trust,
      source_id, owner, visibility, share, routable, hosted, revision, created_at, changed_at
    )
    select given.*, source_id, owner, visibility, share, routable, false, 1, now(), now()
    from ${given(added, false)} join json_to_recordset(${JSON.stringify(policies)}::json)
      as policy (id text, source_id text, owner text, visibility text, share text[], routable boolean)
      using (id)`.execute(write.tx);

  const writer = write.actor;
  for (const { source, policy, services } of additions) {
    const { owner, visibility, share } = policy;
    write.actor = source.actor ?? writer;
    for (const { id, content } of services) {
      const { identifier } = content.listing.service;
      write.record('added', { id, identifier, owner, visibility, share, revision: 1 });
    }
  }
  write.actor = writer;

  const probed = additions.flatMap(({ policy, services }) => (policy.probed ? services : []));
  if (probed.length > 0) await probeSoon(write, idsOf(probed));
}

/** Replaces content, and keeps what it replaces as a revision. */
export async function updateServices(
  write: Write,
  hosted: boolean,
  services: IdentifiedContent[],
  kind: 'updated' | 'pinned' = 'updated',
  more: Difference[] = [],
): Promise<void> {
  for (const batch of batches(services)) {
    const before = await keepRevisions(write, idsOf(batch));
    const taught = await TaughtNeeds.read(write.tx, idsOf(batch));
    const after = new Map(batch.map(({ id, content }) => [id, content.listing]));
    const { rows } = await sql<ChangedService>`
      update services set
        (identifier, identifier_key, version, position, content, digest, facets, via, partial, trust) =
        (given.identifier, given.identifier_key, given.version, given.position, given.content, given.digest,
         given.facets, given.via, given.partial, given.trust),
        revision = revision + 1, changed_at = now(), stale_since = null, held = false
      from ${given(batch, hosted)} where services.id = given.id
      ${RETURNING_CHANGE_COLUMNS}`.execute(write.tx);

    for (const row of rows) {
      const [was, is] = [before.get(row.id), after.get(row.id)];
      if (!was || !is) continue;
      const differences = [
        ...more,
        ...diffServices(was.content, is.service),
        ...diffValues({ trust: was.trust }, { trust: is.trust }),
      ];
      write.record(kind, row, differences, taught.lost(row.id, was.content, is.service));
    }
    // An endpoint may have moved, so its health is in question.
    await write.tx
      .updateTable('probes')
      .set({ due_at: sql`now()`, claim: null })
      .where(among('service_id', idsOf(batch)))
      .execute();
  }
}

/** With `keepPins`, a pinned service is pinned again if it returns. */
export async function removeServices(
  write: Write,
  ids: string[],
  { keepPins = false } = {},
): Promise<void> {
  for (const batch of batches(ids)) {
    const before = await keepRevisions(write, batch);
    const taught = await TaughtNeeds.read(write.tx, batch);
    const { rows } = await sql<ChangedService>`
      with removed as (delete from services where ${among('id', batch)} returning *)
      insert into tombstones (
        service_id, source_id, identifier, owner, visibility, share, revision, quarantine, quarantine_terms, created_at,
        pinned_revision
      )
      select id, source_id, identifier, owner, visibility, share, revision, quarantine, quarantine_terms, created_at,
        case when ${keepPins}::boolean then pinned_revision end
      from removed
      returning service_id as id, identifier, owner, visibility, share, revision`.execute(write.tx);
    for (const row of rows)
      write.record('removed', row, [], taught.lost(row.id, before.get(row.id)?.content));
  }
}

/**
 * Applies a new policy at once: a service that is made private must not wait for a crawl. A wider
 * visibility may have to wait until the service is `reread` under the new declaration. So do a team
 * that it is newly shared with, and the new team of a private hosted service.
 */
export async function applySourcePolicy(
  write: Write,
  sourceId: string,
  { probed, widensAtOnce, ...policy }: SourcePolicy,
  reread: ReadonlySet<string> = new Set(),
): Promise<void> {
  const rows = await write.tx
    .selectFrom('services')
    .select([...CHANGE_COLUMNS, 'hosted', 'routable', 'health', 'quarantine'])
    .where('source_id', '=', sourceId)
    .forUpdate()
    .execute();
  const groups = new Map<string, { own: typeof policy; ids: string[] }>();
  for (const row of rows) {
    const { id, owner, visibility, share, routable, health } = row;
    const own = widensAtOnce || reread.has(id) ? policy : withoutNewReaders(row, policy);
    const differences = diffValues(
      { owner, visibility, share, routable, health },
      { ...own, health: probed ? health : 'unknown' },
    );
    if (differences.length === 0) continue;
    const key = JSON.stringify([own.owner, own.visibility, own.share]);
    const group = groups.get(key) ?? { own, ids: [] };
    groups.set(key, group);
    group.ids.push(id);
    write.record('updated', { ...row, ...own }, differences);
    if (row.quarantine?.reason && hasNewReaders(row, own))
      await dropQuarantineReason(write, id, row.quarantine);
  }
  const unprobed = probed ? {} : { health: 'unknown' as const, interface_health: '{}' };
  for (const { own, ids } of groups.values()) {
    await write.tx
      .updateTable('services')
      .set({ ...own, ...unprobed })
      .where(among('id', ids))
      .execute();
    await forgetLessonsOfFormerTeams(write, ids);
  }

  if (rows.length === 0) return;
  if (probed) await probeSoon(write, idsOf(rows));
  else
    await write.tx
      .deleteFrom('probes')
      .where(among('service_id', idsOf(rows)))
      .execute();
}

/** The reason was written for those who could see the service then. Its history keeps it for them. */
async function dropQuarantineReason(
  { tx }: Write,
  id: string,
  { since, by }: { since: string; by: string },
): Promise<void> {
  const quarantine = JSON.stringify({ since, by });
  await tx.updateTable('services').set({ quarantine }).where('id', '=', id).execute();
}

/** The same, for removed services that return with new readers. */
async function dropRemovedQuarantineReasons(
  { tx }: Write,
  ids: string[],
  policy: SourcePolicy,
): Promise<void> {
  const rows = await tx
    .selectFrom('tombstones')
    .select(['service_id', 'owner', 'visibility', 'share', 'quarantine'])
    .where(among('service_id', ids))
    .execute();
  for (const { service_id: id, quarantine, ...before } of rows) {
    if (!quarantine?.reason || !hasNewReaders(before, policy)) continue;
    await tx
      .updateTable('tombstones')
      .set({ quarantine: JSON.stringify({ since: quarantine.since, by: quarantine.by }) })
      .where('service_id', '=', id)
      .execute();
  }
}

async function probeSoon({ tx }: Write, ids: string[]): Promise<void> {
  await sql`
    insert into probes (service_id, hosted) select id, hosted from services where ${among('id', ids)}
    on conflict (service_id) do update set due_at = now(), claim = null`.execute(tx);
}

async function keepRevisions(
  { tx }: Write,
  ids: string[],
): Promise<Map<string, { content: Service; trust: string }>> {
  const { rows } = await sql<{ service_id: string; content: Service; trust: string }>`
    insert into revisions (service_id, revision, content, owner, visibility, share, trust, changed_at)
    select id, revision, content, owner, visibility, share, trust, changed_at from services where ${among('id', ids)} for update
    returning service_id, content, trust`.execute(tx);
  return new Map(rows.map((row) => [row.service_id, row]));
}

function idsOf(services: { id: string }[]): string[] {
  return services.map(({ id }) => id);
}

/** The batch as a table. Arrays keep the statement the same size however many rows it has. */
function given(batch: IdentifiedContent[], hosted: boolean): RawBuilder<unknown> {
  const column = <T>(value: (content: ServiceContent) => T): T[] =>
    batch.map(({ content }) => value(content));
  return sql`(
    select id, identifier, identifier_key, version, position, content::json, digest, facets::jsonb, via::json, partial, trust
    from unnest(
      ${idsOf(batch)}::text[],
      ${column(({ listing }) => listing.service.identifier)}::text[],
      ${column(({ identifierKey }) => identifierKey)}::text[],
      ${column(({ listing }) => listing.service.version ?? null)}::text[],
      ${batch.map(({ id, content }) => positionOf(id, hosted, content))}::text[],
      ${textArray(column(({ json }) => json))},
      ${column(({ digest }) => digest)}::text[],
      ${textArray(column(({ facets }) => JSON.stringify(facets)))},
      ${textArray(column(({ listing }) => JSON.stringify(listing.via)))},
      ${column(({ listing }) => listing.partial)}::boolean[],
      ${column(({ listing }) => listing.trust)}::text[]
    ) as batch (id, identifier, identifier_key, version, position, content, digest, facets, via, partial, trust)
  ) as given`;
}
