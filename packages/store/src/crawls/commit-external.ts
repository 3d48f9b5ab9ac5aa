import { reconcile } from '@waypost/catalog';
import type { Reconciled, StoredService } from '@waypost/catalog';
import { sql } from 'kysely';
import { CHANGE_COLUMNS } from '../log/write';
import type { ChangedService, Write } from '../log/write';
import { among, batches, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { Row } from '../schema/tables/index';
import { readBlocklist } from '../services/blocks';
import {
  addServices,
  applySourcePolicy,
  removeServices,
  updateServices,
} from '../services/service-rows';
import { NO_HOLD } from '../sources/holds';
import { policyOf } from '../sources/source-columns';
import { finish, withClaim } from './finish';
import type { LockedSource } from './finish';
import { pruneHistory } from './history';
import { crawledBy, resultWith } from './prepare-commit';
import type { ExternalCommit } from './prepare-commit';

type StoredRow = StoredService & Pick<Row<'services'>, 'quarantine'>;

/** Services, validators, changes and the source's state go in together, or not at all. */
export async function commitExternal(db: Db, commit: ExternalCommit): Promise<boolean> {
  const { claim, crawl, limits, sourceLimits, listed, evidence } = commit;
  await crawl.documents?.save();

  return withClaim(db, claim, async (write, source) => {
    const crawled = crawledBy(commit, source, await readBlocklist(write.tx));
    const known = await readStoredServices(write.tx, source.id);
    const reconciled = reconcile(known, crawled);
    const { plan, problems } = sourceLimits.admit(
      reconciled,
      known,
      await storedBytes(write.tx, source.id, reconciled),
    );

    const policy = policyOf({ ...source, registry: evidence.registry });

    await removeServices(write, plan.remove);
    await updateServices(write, false, plan.update);
    if (evidence.registry !== source.registry || plan.reveal.length > 0)
      await applySourcePolicy(write, source.id, policy, new Set(plan.reveal));
    await addServices(write, source, policy, plan.add);
    await quarantineNewVersions(write, known, plan);
    await markServices(write, source, known, plan);
    if (plan.remove.length + plan.update.length + plan.hold.length > 0)
      await pruneHistory(write.tx, source.id, limits);

    const hold = {
      hold_since: sql<Date>`coalesce(hold_since, now())`,
      hold_until: sql<Date>`coalesce(hold_until, ${fromNow(crawl.holdMs)})`,
      hold_total: source.hold_total ?? known.length,
    };
    await finish(write.tx, claim, resultWith(crawl, problems), {
      registry: evidence.registry,
      blocked: listed.length - crawled.contents.length,
      ...(plan.hold.length + plan.holdUnconfirmed.length > 0 ? hold : NO_HOLD),
    });
  });
}

function readStoredServices(db: Db, sourceId: string): Promise<StoredRow[]> {
  return db
    .selectFrom('services')
    .select(['id', 'version', 'digest', 'via', 'partial', 'held', 'quarantine', 'visibility'])
    .select([
      'identifier_key as identifierKey',
      'hold_unconfirmed as holdUnconfirmed',
      sql<boolean>`stale_since is not null`.as('stale'),
      sql<boolean>`pinned_revision is not null`.as('pinned'),
    ])
    .where('source_id', '=', sourceId)
    .orderBy('id')
    .execute();
}

/** Measuring reads every row, so it is done only when the plan adds or updates a service. */
async function storedBytes(
  db: Db,
  sourceId: string,
  { add, update }: Reconciled,
): Promise<Map<string, number>> {
  if (add.length + update.length === 0) return new Map();
  const rows = await db
    .selectFrom('services')
    .select(['id', sql<number>`octet_length(content::text) + octet_length(via::text)`.as('bytes')])
    .where('source_id', '=', sourceId)
    .execute();
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}

/** Otherwise a publisher could end a quarantine by listing another version. */
async function quarantineNewVersions(
  write: Write,
  known: StoredRow[],
  { add }: Reconciled,
): Promise<void> {
  const quarantines = new Map(
    known.filter((row) => row.quarantine).map((row) => [row.identifierKey, row.quarantine]),
  );
  const newVersions = add.filter(({ content }) => quarantines.has(content.identifierKey));
  for (const batch of batches(newVersions)) {
    const { rows } = await sql<ChangedService>`
      update services set quarantine = given.quarantine::json
      from unnest(
        ${batch.map(({ id }) => id)}::text[],
        ${batch.map(({ content }) => JSON.stringify(quarantines.get(content.identifierKey)))}::text[]
      ) as given (service_id, quarantine)
      where id = given.service_id
      returning ${sql.join(CHANGE_COLUMNS.map((column) => sql.ref(column)))}`.execute(write.tx);
    for (const service of rows) write.record('quarantined', service);
  }
}

/**
 * Marks the services that this crawl did not find as stale or held, and clears the marks of those
 * that it found. Only marks that change are written, so that an unchanged service costs no row.
 */
async function markServices(
  { tx }: Write,
  source: LockedSource,
  known: StoredRow[],
  plan: Reconciled,
): Promise<void> {
  const rows = new Map(known.map((row) => [row.id, row]));
  const marks = [
    [plan.hold, { held: true, hold_unconfirmed: false }],
    [plan.holdUnconfirmed, { held: true, hold_unconfirmed: true }],
    [plan.keep, { held: false, hold_unconfirmed: false }],
  ] as const;
  for (const [planned, mark] of marks) {
    const ids = planned.filter((id) => {
      const row = rows.get(id);
      return !row?.stale || row.held !== mark.held || row.holdUnconfirmed !== mark.hold_unconfirmed;
    });
    if (ids.length === 0) continue;
    const stale_since = sql<Date>`coalesce(stale_since, ${source.verified_at}, now())`;
    await tx
      .updateTable('services')
      .set({ ...mark, stale_since })
      .where(among('id', ids))
      .execute();
  }

  for (const batch of batches(plan.confirm)) {
    await sql`
      update services set held = false, stale_since = null, via = given.via::json, partial = given.partial,
        facets = jsonb_set(facets, '{domain}', given.domain::jsonb)
      from unnest(
        ${batch.map(({ id }) => id)}::text[],
        ${batch.map(({ content }) => JSON.stringify(content.listing.via))}::text[],
        ${batch.map(({ content }) => content.listing.partial)}::boolean[],
        ${batch.map(({ content }) => JSON.stringify(content.facets.domain))}::text[]
      ) as given (id, via, partial, domain)
      where services.id = given.id`.execute(tx);
  }
}
