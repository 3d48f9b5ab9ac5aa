import { isSharedWider, isWider, quarantineAddresses, sharedTeams } from '@waypost/catalog';
import { interfaceKey, sameJson } from '@waypost/model';
import type {
  Drift,
  Hosting,
  OwnTrust,
  Service,
  ServiceAccess,
  ServiceDeclaration,
  Visibility,
} from '@waypost/model';
import { sql } from 'kysely';
import { CHANGE_COLUMNS } from '../log/write';
import type { ChangedService, Write } from '../log/write';
import { NOW } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { contentOf } from '../services/content';
import { inheritQuarantine } from '../services/quarantines';
import {
  addServices,
  applySourcePolicy,
  removeServices,
  updateServices,
} from '../services/service-rows';
import { applyDeclaredAccess } from '../sources/declared-access';
import { policyOf, specOf } from '../sources/source-columns';
import { recordUpstreams } from '../sources/upstreams';
import { finish, withClaim } from './finish';
import type { CrawlResult, LockedSource } from './finish';
import type { CrawlClaim } from './claims';

/** A hosted service as the last crawl left it, or as its pin will bring it back. */
export interface Published extends Partial<Pick<Hosting, 'publication'>> {
  service: Service;
  /** The digest of all that its documents were rendered from. */
  inputs: string;
  pinned: boolean;
  createdAt: string;
  /**
   * A declared change of owner, to a wider visibility, or to more teams in `access.share`. It would
   * show the service to more callers, so it waits until the content has been read again.
   */
  pendingAccess?: 'visibility' | 'owner' | 'access';
  /** It is listed, has no drift, and has the access that is declared. An unchanged crawl need not lock it. */
  isSettled: boolean;
}

export interface Rendered extends Pick<Hosting, 'publication' | 'upstreams'> {
  service: Service;
  trust: OwnTrust;
  inputs: string;
}

export interface HostedCrawl extends CrawlResult {
  /** Absent when nothing that it is rendered from has changed, or nothing could be read yet. */
  rendered?: Rendered;
  drift?: Drift;
  /**
   * Whether what is published includes content that this crawl did not read. Default: if it failed,
   * or has drift.
   */
  outdated?: boolean;
  /** All that was read of it has turned out to be another team's, so it is no longer listed. */
  withdrawn?: boolean;
}

export async function readPublished(db: Db, name: string): Promise<Published | undefined> {
  const { rows } = await sql<PublishedRow>`
    select stored.*, sources.owner as declared_owner, sources.visibility as declared_visibility,
      sources.access as declared_access, sources.contact as declared_contact, sources.declaration,
      listed and not drifts and sources.approved_drift is null as undisputed
    from (
      select source_id, content, inputs, hosting, pinned_revision, created_at, owner, visibility, share,
        true as listed, drift is not null as drifts
      from services left join hostings on service_id = id where id = ${name}
      union all
      select source_id, content, null, null, pinned_revision, created_at, tombstones.owner, tombstones.visibility,
        tombstones.share, false, false
      from tombstones join revisions using (service_id, revision)
      where service_id = ${name} and pinned_revision is not null
    ) as stored
    join sources on sources.id = source_id and (listed or sources.owner is not distinct from stored.owner)`.execute(
    db,
  );
  const [row] = rows;
  if (!row) return undefined;
  return {
    service: row.content,
    publication: row.hosting?.publication,
    inputs: row.inputs ?? '',
    pinned: row.pinned_revision !== null,
    createdAt: row.created_at.toISOString(),
    pendingAccess: pendingAccessOf(row),
    isSettled: row.undisputed && hasDeclaredAccess(row),
  };
}

function hasDeclaredAccess(row: PublishedRow): boolean {
  const { access, contact } = row.declaration;
  return (
    row.owner === row.declared_owner &&
    row.visibility === row.declared_visibility &&
    sameJson(row.share, sharedTeams(access?.share)) &&
    sameJson(row.declared_access ?? undefined, access) &&
    (row.declared_contact ?? undefined) === contact
  );
}

function pendingAccessOf(row: PublishedRow): Published['pendingAccess'] {
  if (row.owner !== row.declared_owner) return 'owner';
  if (isWider(row.declared_visibility, row.visibility)) return 'visibility';
  const share = sharedTeams(row.declared_access?.share);
  return isSharedWider(row, { ...row, share }) ? 'access' : undefined;
}

type PublishedRow = Pick<
  Row<'services'>,
  'content' | 'pinned_revision' | 'created_at' | 'owner' | 'visibility' | 'share'
> & {
  declaration: ServiceDeclaration;
  undisputed: boolean;
  declared_access: ServiceAccess | null;
  declared_contact: string | null;
  inputs: string | null;
  hosting: Hosting | null;
  declared_owner: string | null;
  declared_visibility: Visibility;
};

export function commitHosted(
  db: Db,
  claim: CrawlClaim,
  name: string,
  crawl: HostedCrawl,
): Promise<boolean> {
  const { rendered, withdrawn, drift, outdated = crawl.failed || drift !== undefined } = crawl;
  return withClaim(db, claim, async (write, source) => {
    if (rendered) await publish(write, source, name, rendered);
    else if (withdrawn) await removeServices(write, [name], { keepPins: true });
    const known = await write.tx
      .selectFrom('services')
      .select([...CHANGE_COLUMNS, 'drift'])
      .where('id', '=', name)
      .executeTakeFirst();
    if (known && !sameJson(known.drift ?? undefined, drift)) await recordDrift(write, known, drift);
    // Access changes last, so that the content that was replaced keeps its old owner and visibility.
    const policy = policyOf(source);
    const accessDiffers =
      known &&
      (known.visibility !== policy.visibility ||
        known.owner !== policy.owner ||
        !sameJson(known.share, policy.share));
    // Both also follow an edit by a process of the first release, which knows nothing of `access`.
    if (accessDiffers)
      await applySourcePolicy(write, source.id, policy, new Set(outdated ? [] : [name]));
    await applyDeclaredAccess(write, source, specOf(source));
    await finish(write.tx, claim, crawl, {
      approved_drift: null,
      ...(rendered && { actor: null }),
    });
    if (rendered || withdrawn)
      await recordUpstreams(write.tx, source, Object.values(rendered?.upstreams ?? {}));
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
    .select([...CHANGE_COLUMNS, 'digest', 'interface_health', 'content'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();

  if (!known) await addServices(write, source, policyOf(source), [{ id, content }]);
  else if (known.digest !== content.digest) await updateServices(write, true, [{ id, content }]);
  // The content is the same, but gateways must reload it: its upstream may have moved.
  else write.record('updated', known);

  const before = await readHosting(write, id);
  // Health is stored by public endpoint. It is dropped with an endpoint that has gone, which callers
  // who gain access later must not see.
  const keys = new Set(service.interfaces.map(interfaceKey));
  const moved =
    (before && !sameJson(before.upstreams, upstreams)) ||
    Object.keys(known?.interface_health ?? {}).some((key) => !keys.has(key));
  if (moved) await forgetHealth(write, id);

  const addresses = quarantineAddresses(specOf(source), Object.values(upstreams), service);
  const earlier =
    before &&
    quarantineAddresses(
      { kind: 'hosted', declaration: before.declaration },
      Object.values(before.upstreams),
      known?.content,
    );
  if (!sameJson(earlier, addresses))
    await inheritQuarantine(write, { id, owner: source.owner }, addresses);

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

async function readHosting({ tx }: Write, id: string): Promise<Hosting | undefined> {
  const row = await tx
    .selectFrom('hostings')
    .select('hosting')
    .where('service_id', '=', id)
    .executeTakeFirst();
  return row?.hosting;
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
  service: ChangedService,
  drift: Drift | undefined,
): Promise<void> {
  await write.tx
    .updateTable('services')
    .set({ drift: drift ? JSON.stringify(drift) : null })
    .where('id', '=', service.id)
    .execute();
  write.record('drift', service, drift?.differences);
}
