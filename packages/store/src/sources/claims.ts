import { declaredUpstreams, MINUTE_MS, UpstreamClaims } from '@waypost/model';
import type { Caller, UpstreamHolder, ServiceDeclaration } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { write } from '../log/write';
import { among, visibleTo } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { crawlSoon } from './due';
import { hostedSourceId } from './source-rows';

/** A process of the first release changes declarations without marking them. */
const LONGEST_KEPT_MS = MINUTE_MS;

export async function readClaimants(
  db: Db,
  condition: RawBuilder<boolean> = sql<boolean>`true`,
): Promise<UpstreamHolder[]> {
  const rows = await db
    .selectFrom('sources')
    .select([
      'address',
      'owner',
      'visibility',
      'team_file',
      'named_by',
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
    byOperator: row.named_by === 'operator',
    declared: row.declared_urls ?? declaredUpstreams(row.whole),
    dialled: row.dialled_urls ?? [],
  }));
}

/** The addresses of the services that the caller may not see, or may not see yet. */
export async function readHiddenClaims(db: Db, caller: Caller): Promise<UpstreamClaims> {
  const hidden = await readClaimants(db, sql<boolean>`not ${visibleTo(caller, 'sources')}`);
  return new UpstreamClaims(hidden.map((claimant) => ({ ...claimant, isPrivate: true })));
}

/** Keeps the claims in memory, so that a crawl or an edit reads only what changed since the last. */
export class ClaimsCache {
  #kept?: { claims: UpstreamClaims; version: number; epoch: string; loadedAt: number };

  /** In a transaction, ask before changing any claim: what is read here is kept. */
  async current(db: Db): Promise<UpstreamClaims> {
    const { rows } = await sql<{ version: number; reset: number; epoch: string }>`
      select claims as version, claims_reset as reset, epoch from log`.execute(db);
    const { version = 0, reset = 0, epoch = '' } = rows[0] ?? {};
    const kept = this.#kept;
    const now = performance.now();
    if (kept?.epoch !== epoch || kept.version < reset || now - kept.loadedAt > LONGEST_KEPT_MS) {
      const claims = new UpstreamClaims(await readClaimants(db));
      this.#kept = { claims, version, epoch, loadedAt: now };
      return claims;
    }
    if (kept.version >= version) return kept.claims;
    const changed = await readClaimants(db, sql<boolean>`claims_version > ${kept.version}`);
    // A later reading may have ended first.
    if (kept.version < version) {
      for (const claimant of changed) kept.claims.set(claimant);
      kept.version = version;
    }
    return kept.claims;
  }
}

/** It locks the log's row, so that versions follow commit order. Do it last, as the log does. */
export async function markClaims(tx: Db, sourceIds: string[]): Promise<void> {
  await sql`
    with counter as (update log set claims = claims + 1 returning claims)
    update sources set claims_version = counter.claims from counter where ${among('id', sourceIds)}`.execute(
    tx,
  );
}

/** Has every cache load all claims again, as it must after a removal. Do it last, too. */
export async function resetClaims(tx: Db): Promise<void> {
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
  if (numUpdatedRows > 0n) await markClaims(tx, [source.id]);
}

/** Their crawls take the other team's address, and what was read there, out of them. */
export async function crawlDisplaced(db: Db, claims: UpstreamClaims): Promise<void> {
  const ids = claims.displaced().map(hostedSourceId);
  if (ids.length > 0) await write(db, 'crawler', (current) => crawlSoon(current, ids));
}
