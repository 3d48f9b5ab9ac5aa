import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Evidence } from '@waypost/model';
import { sql } from 'kysely';
import { SUBJECT } from '../log/write';
import type { Write } from '../log/write';
import { among, batches, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';
import { readBlocklist } from '../services/blocks';
import { contentOf } from '../services/content';
import type { Content } from '../services/content';
import {
  addServices,
  removeServices,
  restateServices,
  updateServices,
} from '../services/service-rows';
import { NO_HOLD } from '../sources/holds';
import { termsOf } from '../sources/terms';
import { finish, withClaim } from './finish';
import type { Ending, LockedSource } from './finish';
import { KNOWN, reconcile } from './reconcile';
import type { Known, Reconciled } from './reconcile';
import type { Claim } from './schedule';

export interface ExternalCrawl extends Ending {
  evidence: Evidence;
  holdMs: number;
}

/** Services, validators, changes and the source's state go in together, or not at all. */
export async function commitExternal(db: Db, claim: Claim, crawl: ExternalCrawl): Promise<boolean> {
  const { evidence } = crawl;
  const listed = await contentsOf(evidence);

  return withClaim(db, claim, async (write, source) => {
    const blocklist = await readBlocklist(write.tx);
    const contents = listed.filter((content) => !blocklist.hasContent(content));
    const known = await write.tx
      .selectFrom('services')
      .select(KNOWN)
      .where('source_id', '=', source.id)
      .orderBy('id')
      .execute();
    const plan = reconcile(known, {
      sourceId: source.id,
      contents,
      evidence,
      holdTotal: source.hold_total,
      visibility: source.visibility,
    });

    const terms = termsOf({ ...source, registry: evidence.registry });

    await removeServices(write, plan.remove);
    await updateServices(write, false, plan.update);
    if (evidence.registry !== source.registry || plan.reveal.length > 0)
      await restateServices(write, source.id, terms, new Set(plan.reveal));
    await addServices(write, source, terms, plan.add);
    await passOnQuarantines(write, known, plan);
    await markServices(write, source, known, plan);

    const hold = {
      hold_since: sql<Date>`coalesce(hold_since, now())`,
      hold_until: sql<Date>`coalesce(hold_until, ${fromNow(crawl.holdMs)})`,
      hold_total: source.hold_total ?? known.length,
    };
    await finish(write.tx, claim, crawl, {
      registry: evidence.registry,
      blocked: listed.length - contents.length,
      ...(plan.hold.length > 0 ? hold : NO_HOLD),
    });
  });
}

/** In slices, since an embedded server answers HTTP on this thread. */
async function contentsOf({ listings }: Evidence): Promise<Content[]> {
  const contents: Content[] = [];
  for (const batch of batches(listings, 100)) {
    if (contents.length > 0) await nextTurn();
    contents.push(...batch.map(contentOf));
  }
  return contents;
}

/** Otherwise a publisher could end a quarantine by listing another version. */
async function passOnQuarantines(write: Write, known: Known[], { add }: Reconciled): Promise<void> {
  const quarantines = new Map(
    known.filter((row) => row.quarantine).map((row) => [row.identifier_key, row.quarantine]),
  );
  for (const { id, content } of add) {
    const quarantine = quarantines.get(content.identifierKey);
    if (!quarantine) continue;
    const service = await write.tx
      .updateTable('services')
      .set({ quarantine: JSON.stringify(quarantine) })
      .where('id', '=', id)
      .returning(SUBJECT)
      .executeTakeFirstOrThrow();
    write.record('quarantined', service);
  }
}

/** Writes only the marks that change, so that an unchanged service costs no row. */
async function markServices(
  { tx }: Write,
  source: LockedSource,
  known: Known[],
  plan: Reconciled,
): Promise<void> {
  const rows = new Map(known.map((row) => [row.id, row]));
  for (const held of [true, false]) {
    const ids = (held ? plan.hold : plan.keep).filter(
      (id) => rows.get(id)?.held !== held || !rows.get(id)?.stale_since,
    );
    if (ids.length === 0) continue;
    const stale_since = sql<Date>`coalesce(stale_since, ${source.verified_at}, now())`;
    await tx.updateTable('services').set({ held, stale_since }).where(among('id', ids)).execute();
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
