import { sameJson } from '@waypost/model';
import type { Drift, Hosting, OwnTrust, Service, Upstreams } from '@waypost/model';
import { SUBJECT } from '../log/write';
import type { Subject, Write } from '../log/write';
import { NOW } from '../schema/sql';
import type { Db } from '../schema/tables';
import { contentOf } from '../services/content';
import { addServices, restateServices, updateServices } from '../services/service-rows';
import { termsOf } from '../sources/terms';
import { finish, withClaim } from './finish';
import type { Ending, LockedSource } from './finish';
import type { Claim } from './schedule';

/** A hosted service as the last crawl left it. */
export interface Published extends Pick<Hosting, 'publication'> {
  service: Service;
  /** The digest of all that its documents were rendered from. */
  inputs: string;
  pinned: boolean;
  createdAt: string;
}

export interface Rendered extends Pick<Hosting, 'publication' | 'upstreams'> {
  service: Service;
  trust: OwnTrust;
  inputs: string;
}

export interface HostedCrawl extends Ending {
  /** Absent when nothing that it is rendered from has changed, or nothing could be read yet. */
  rendered?: Rendered;
  drift?: Drift;
}

export async function readPublished(db: Db, name: string): Promise<Published | undefined> {
  const row = await db
    .selectFrom('services')
    .innerJoin('hostings', 'service_id', 'id')
    .select(['content', 'inputs', 'hosting', 'pinned_revision', 'created_at'])
    .where('id', '=', name)
    .executeTakeFirst();
  return (
    row && {
      service: row.content,
      publication: row.hosting.publication,
      inputs: row.inputs,
      pinned: row.pinned_revision !== null,
      createdAt: row.created_at.toISOString(),
    }
  );
}

export function commitHosted(
  db: Db,
  claim: Claim,
  name: string,
  crawl: HostedCrawl,
): Promise<boolean> {
  return withClaim(db, claim, async (write, source) => {
    if (crawl.rendered) await publish(write, source, name, crawl.rendered);
    const known = await write.tx
      .selectFrom('services')
      .select([...SUBJECT, 'drift'])
      .where('id', '=', name)
      .executeTakeFirst();
    if (known && !sameJson(known.drift ?? undefined, crawl.drift))
      await recordDrift(write, known, crawl.drift);
    // Last, so that what this crawl replaced stays as hidden as it was.
    if (known && known.visibility !== source.visibility)
      await restateServices(write, source.id, termsOf(source), new Set([name]));
    await finish(write.tx, claim, crawl, {
      approved_drift: null,
      ...(crawl.rendered && { actor: null }),
    });
  });
}

async function publish(
  write: Write,
  source: LockedSource,
  id: string,
  rendered: Rendered,
): Promise<void> {
  const { publication, upstreams, trust, inputs } = rendered;
  const service = { ...rendered.service, entries: publication.entries };
  const content = contentOf({ service, trust, via: [], partial: false });
  const known = await write.tx
    .selectFrom('services')
    .select([...SUBJECT, 'digest'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();

  if (!known) await addServices(write, source, termsOf(source), [{ id, content }]);
  else if (known.digest !== content.digest) await updateServices(write, true, [{ id, content }]);
  // Gateways must still hear of it: an upstream, say, has moved.
  else write.record('updated', known);

  if (known && (await hasMoved(write, id, upstreams))) await forgetHealth(write, id);

  const hosting = JSON.stringify({
    publication,
    upstreams,
    namedBy: source.named_by,
    declaration: source.declaration,
  });
  await write.tx
    .insertInto('hostings')
    .values({ service_id: id, inputs, hosting })
    .onConflict((conflict) => conflict.column('service_id').doUpdateSet({ inputs, hosting }))
    .execute();
}

async function hasMoved({ tx }: Write, id: string, upstreams: Upstreams): Promise<boolean> {
  const row = await tx
    .selectFrom('hostings')
    .select('hosting')
    .where('service_id', '=', id)
    .executeTakeFirst();
  return row !== undefined && !sameJson(row.hosting.upstreams, upstreams);
}

/** What probes found at the old address says nothing of the new one. */
async function forgetHealth({ tx }: Write, id: string): Promise<void> {
  await tx
    .updateTable('services')
    .set({ health: 'unknown', interface_health: '{}' })
    .where('id', '=', id)
    .execute();
  await tx
    .updateTable('probes')
    .set({ due_at: NOW, claim: null, suspects: '[]' })
    .where('service_id', '=', id)
    .execute();
}

async function recordDrift(
  write: Write,
  service: Subject,
  drift: Drift | undefined,
): Promise<void> {
  await write.tx
    .updateTable('services')
    .set({ drift: drift ? JSON.stringify(drift) : null })
    .where('id', '=', service.id)
    .execute();
  write.record('drift', service, drift?.differences);
}
