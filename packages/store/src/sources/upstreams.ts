import { declaredUpstreams, UpstreamOwners } from '@waypost/catalog';
import type { ServiceUpstreams } from '@waypost/catalog';
import { MINUTE_MS } from '@waypost/model';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { write } from '../log/write';
import { among, visibleUnshared } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { crawlSoon } from './due';
import { hostedSourceId } from './source-rows';

/** A process of the first release changes declarations without marking them. */
const LONGEST_KEPT_MS = MINUTE_MS;
/** A cache that has missed more reloads. They are kept in the log's row, which every change rewrites. */
const REMOVALS_KEPT = 20;

interface Versions {
  version: number;
  /** A cache from before this version must reload. */
  reset: number;
  removals: [version: number, name: string][];
  epoch: string;
}

async function readVersions(db: Db): Promise<Versions> {
  const { rows } = await sql<Versions>`
    select claims as version, claims_reset as reset, claims_removed as removals, epoch from log`.execute(
    db,
  );
  return rows[0] ?? { version: 0, reset: 0, removals: [], epoch: '' };
}

export async function readServiceUpstreams(
  db: Db,
  condition: RawBuilder<boolean> = sql<boolean>`true`,
): Promise<ServiceUpstreams[]> {
  const rows = await db
    .selectFrom('sources')
    .select([
      'address',
      'owner',
      'visibility',
      'team_file',
      'named_by',
      'managed_by',
      'by_admin',
      'declared_urls',
      'dialled_urls',
    ])
    .select(
      sql<ServiceDeclaration>`case when declared_urls is null then declaration end`.as('whole'),
    )
    .where('hosted', '=', true)
    .where(condition)
    .execute();
  return rows.map((row) => ({
    name: row.address,
    owner: row.owner ?? undefined,
    isPrivate: row.visibility === 'private',
    fromTeamFile: row.team_file !== null,
    byOperator: row.named_by === 'operator' && row.managed_by === 'file',
    byAdmin: row.by_admin,
    byCluster: row.managed_by === 'kubernetes',
    declared: row.declared_urls ?? declaredUpstreams(row.whole),
    dialled: row.dialled_urls ?? [],
  }));
}

/** The addresses of the services that the caller may not see, may not see yet, or sees only by sharing. */
export async function readHiddenUpstreams(db: Db, caller: Caller): Promise<UpstreamOwners> {
  const hidden = await readServiceUpstreams(
    db,
    sql<boolean>`not ${visibleUnshared(caller, 'sources')}`,
  );
  return new UpstreamOwners(hidden.map((service) => ({ ...service, isPrivate: true })));
}

/**
 * Keeps the upstreams' owners in memory, so that a crawl or an edit reads only what changed since
 * the last.
 */
export class UpstreamOwnersCache {
  #kept?: { owners: UpstreamOwners; version: number; epoch: string; loadedAt: number };

  /**
   * In a transaction, call this before changing any upstream: the result is cached even if the
   * transaction rolls back.
   */
  async current(db: Db): Promise<UpstreamOwners> {
    const { version, reset, removals, epoch } = await readVersions(db);
    const kept = this.#kept;
    const now = performance.now();
    if (kept?.epoch !== epoch || kept.version < reset || now - kept.loadedAt > LONGEST_KEPT_MS) {
      const owners = new UpstreamOwners(await readServiceUpstreams(db));
      this.#kept = { owners, version, epoch, loadedAt: now };
      return owners;
    }
    if (kept.version >= version) return kept.owners;
    const changed = await readServiceUpstreams(db, sql<boolean>`claims_version > ${kept.version}`);
    // A later reading may have ended first.
    if (kept.version < version) {
      for (const [at, name] of removals) if (at > kept.version) kept.owners.delete(name);
      for (const service of changed) kept.owners.set(service);
      kept.version = version;
    }
    return kept.owners;
  }
}

/**
 * Tells the caches that these sources' upstreams changed. It locks the log's row so that versions
 * follow commit order, so call it last in the transaction.
 */
export async function markUpstreamsChanged(tx: Db, sourceIds: string[]): Promise<void> {
  await sql`
    with counter as (update log set claims = claims + 1 returning claims)
    update sources set claims_version = counter.claims from counter where ${among('id', sourceIds)}`.execute(
    tx,
  );
}

/** Tells the caches that these hosted services are gone. Call it last in the transaction too. */
export async function markUpstreamsRemoved(tx: Db, names: string[]): Promise<void> {
  if (names.length === 0) return;
  await sql`update log set claims = claims + 1`.execute(tx);
  const { version, reset, removals } = await readVersions(tx);
  const all = [...removals, ...names.map((name) => [version, name] as const)];
  const lastDropped = all.at(-REMOVALS_KEPT - 1)?.[0] ?? 0;
  await sql`
    update log set claims_reset = ${Math.max(reset, lastDropped)},
      claims_removed = ${JSON.stringify(all.slice(-REMOVALS_KEPT))}::json`.execute(tx);
}

/** Makes every cache reload. Call it last in the transaction too. */
export async function invalidateUpstreams(tx: Db): Promise<void> {
  await sql`update log set claims = claims + 1, claims_reset = claims + 1`.execute(tx);
}

export async function recordUpstreams(
  tx: Db,
  source: Pick<Row<'sources'>, 'id' | 'declaration'>,
  dialled: string[],
): Promise<void> {
  const dialledUrls = JSON.stringify(dialled);
  const declaredUrls = JSON.stringify(declaredUpstreams(source.declaration as ServiceDeclaration));
  const { numUpdatedRows } = await tx
    .updateTable('sources')
    .set({ dialled_urls: dialledUrls, declared_urls: declaredUrls })
    .where('id', '=', source.id)
    .where(
      sql<boolean>`(dialled_urls::text, declared_urls::text) is distinct from (${dialledUrls}::text, ${declaredUrls}::text)`,
    )
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) await markUpstreamsChanged(tx, [source.id]);
}

/**
 * Crawls the services whose endpoint is now another team's, which removes that endpoint and what
 * was read from it.
 */
export async function crawlConflicting(db: Db, owners: UpstreamOwners): Promise<void> {
  const ids = owners.conflicting().map(hostedSourceId);
  if (ids.length > 0) await write(db, 'crawler', (current) => crawlSoon(current, ids));
}
