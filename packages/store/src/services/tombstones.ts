import type { ServiceContent } from '@waypost/catalog';
import type { ServiceRecord } from '@waypost/model';
import { sql } from 'kysely';
import { forgetLessonsOf } from '../lessons/forget-lessons';
import type { Write } from '../log/write';
import { among, isHostedId, NOW } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { contentOf } from './content';

/**
 * When another team declares a removed name, its history and lessons are dropped, except for an
 * admin's quarantine. The log must have no gaps, so the former team's changes stay in it, visible
 * only to admins.
 */
export async function forgetFormerOwners(
  write: Write,
  ids: string[],
  owner: string | null,
): Promise<void> {
  const { tx } = write;
  const former = await tx
    .selectFrom('tombstones')
    .select(['service_id', 'quarantine', 'quarantine_terms'])
    .where(among('service_id', ids))
    .where('owner', 'is distinct from', owner)
    .execute();
  for (const { service_id: id, quarantine, quarantine_terms: scope } of former) {
    const byAdmin = quarantine && (scope?.since !== quarantine.since || scope.admin);
    await tx
      .updateTable('tombstones')
      .set({
        revision: 0,
        pinned_revision: null,
        created_at: NOW,
        ...(byAdmin
          ? { quarantine: JSON.stringify({ since: quarantine.since, by: quarantine.by }) }
          : { quarantine: null, quarantine_terms: null }),
      })
      .where('service_id', '=', id)
      .execute();
    await tx.deleteFrom('revisions').where('service_id', '=', id).execute();
    await forgetLessonsOf(write, [id]);
    await tx
      .updateTable('changes')
      .set({ owner: null, visibility: 'private', share: [] })
      .where('service_id', '=', id)
      .execute();
  }
}

/** Those that were pinned when they were removed come back as they were then. */
export async function withPinnedContent(
  { tx }: Write,
  services: { id: string; content: ServiceContent }[],
): Promise<{ id: string; content: ServiceContent }[]> {
  const ids = services.map(({ id }) => id);
  const { rows } = await sql<Pick<Row<'revisions'>, 'service_id' | 'content' | 'trust'>>`
    select service_id, content, trust from tombstones join revisions using (service_id, revision)
    where ${among('service_id', ids)} and pinned_revision is not null`.execute(tx);
  const pinned = new Map(rows.map((row) => [row.service_id, row]));
  return services.map(({ id, content }) => {
    const row = pinned.get(id);
    if (!row) return { id, content };
    const { via } = content.listing;
    return {
      id,
      content: contentOf({ service: row.content, trust: row.trust, via, partial: false }),
    };
  });
}

/** A removed service as it last was. */
export async function lastRecordOf(db: Db, tombstone: Row<'tombstones'>): Promise<ServiceRecord> {
  const { service_id: id, identifier, revision, visibility } = tombstone;
  const last = await db
    .selectFrom('revisions')
    .select(['content', 'trust'])
    .where('service_id', '=', id)
    .where('revision', '=', revision)
    .executeTakeFirst();
  const bare = { identifier, name: id, tags: [], examples: [], interfaces: [], entries: [] };
  return {
    id,
    ...(last?.content ?? bare),
    sourceId: tombstone.source_id,
    hosted: isHostedId(id),
    owner: tombstone.owner ?? undefined,
    visibility,
    trust: last?.trust ?? 'unverified',
    routable: false,
    health: 'unknown',
    interfaceHealth: {},
    revision,
    createdAt: tombstone.created_at.toISOString(),
    changedAt: tombstone.removed_at.toISOString(),
    stale: true,
  };
}
