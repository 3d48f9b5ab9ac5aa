import { addressOf, changedFields } from '@waypost/catalog';
import type { DeclaredSource } from '@waypost/catalog';
import type { Settings, SourceKind, SourceSpec } from '@waypost/model';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among, batches, derivedId } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { applySourcePolicy, removeServices } from '../services/service-rows';
import { refuseIgnoredDeclarations } from '../unfinished-upgrade';
import { hasCallRules } from './call-rules';
import { applyDeclaredAccess } from './declared-access';
import { RESTART_CRAWL } from './due';
import {
  declarationColumns,
  openedDeclaration,
  optionColumns,
  policyOf,
  specOf,
} from './source-columns';

export function hostedSourceId(name: string): string {
  return derivedId('src', 'hosted', name);
}

/** Takes the URL in its one form, as `sourceUrl` gives it. */
export function externalSourceId(url: string): string {
  return derivedId('src', 'external', url);
}

export function sourceIdOf(source: SourceSpec): string {
  return derivedId('src', source.kind, addressOf(source));
}

/** Secrets that were sealed with a lost key come back masked, so that declaring them again is a change. */
export async function readDeclared(
  db: Db,
  box: SecretBox,
  which: { ids?: string[]; kind?: SourceKind } = {},
): Promise<DeclaredSource[]> {
  let query = db
    .selectFrom('sources')
    .select(['id', 'hosted', 'declaration', 'sealed', 'named_by', 'managed_by', 'workload']);
  if (which.ids) query = query.where(among('id', which.ids));
  if (which.kind) query = query.where('hosted', '=', which.kind === 'hosted');
  return (await query.orderBy('address').execute()).map((row) => ({
    id: row.id,
    ...specOf({ hosted: row.hosted, declaration: openedDeclaration(row, box) }),
    namedBy: row.named_by,
    provider: row.managed_by,
    workload: row.workload ?? undefined,
  }));
}

export async function addSources(
  write: Write,
  box: SecretBox,
  settings: Settings,
  sources: DeclaredSource[],
): Promise<void> {
  await refuseIgnoredDeclarations(write.tx, sources);
  for (const batch of batches(sources)) {
    const rows = batch.map((source) => ({
      ...declarationColumns(source, box, settings),
      id: source.id,
      hosted: source.kind === 'hosted',
      address: addressOf(source),
      actor: write.actor,
    }));
    await write.tx.insertInto('sources').values(rows).execute();
  }
  for (const source of sources) auditDeclaration(write, source);
  if (sources.length > 0) await write.notify('due');
}

function auditDeclaration(
  write: Write,
  source: DeclaredSource,
  before?: SourceSpec['declaration'],
): void {
  const { kind, declaration, provider: managedBy, workload } = source;
  const [added, changed] =
    kind === 'hosted'
      ? (['service.declared', 'service.changed'] as const)
      : (['source.added', 'source.changed'] as const);
  write.audit(before ? changed : added, addressOf(source), {
    owner: declaration.owner,
    changes: changedFields(before, declaration),
    details: { managedBy, workload },
  });
}

/** The new policy applies at once. The content follows with the crawl that this schedules. */
export async function editSources(
  write: Write,
  box: SecretBox,
  settings: Settings,
  sources: DeclaredSource[],
): Promise<void> {
  await refuseIgnoredDeclarations(write.tx, sources);
  for (const source of sources) {
    await forgetCrawlsOfFormerOwner(write, source);
    const before = await write.tx
      .selectFrom('sources')
      .select(['id', 'access', 'contact', 'hosted', 'declaration', 'sealed'])
      .where('id', '=', source.id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();
    const row = await write.tx
      .updateTable('sources')
      .set({
        ...declarationColumns(source, box, settings),
        ...RESTART_CRAWL,
        refresh_asked: true,
        // Only the API gives a ttl, so another provider that takes the name over ends it.
        ...(source.provider !== 'api' && { ttl: null, expires_at: null }),
        actor: write.actor,
      })
      .where('id', '=', source.id)
      .returning(['hosted', 'declaration', 'registry', 'owner', 'visibility', 'probe_every_ms'])
      .executeTakeFirstOrThrow();
    auditDeclaration(write, source, openedDeclaration(before, box));
    await applySourcePolicy(write, source.id, policyOf(row));
    const callRulesMayDiffer = [specOf(before), source].some(
      ({ kind, declaration }) => kind === 'hosted' && hasCallRules(declaration),
    );
    await applyDeclaredAccess(write, before, source, { callRulesMayDiffer });
    // They may have been read with credentials that the source no longer has.
    await write.tx.deleteFrom('documents').where('source_id', '=', source.id).execute();
  }
  if (sources.length > 0) await write.notify('due');
}

export async function markByAdmin(tx: Db, ids: string[], byAdmin: boolean): Promise<void> {
  await tx
    .updateTable('sources')
    .set({ by_admin: byAdmin })
    .where(among('id', ids))
    .where('by_admin', '!=', byAdmin)
    .execute();
}

/** Problems and traces quote what was read, which the new owner may not be allowed to see. */
async function forgetCrawlsOfFormerOwner({ tx }: Write, source: DeclaredSource): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('sources')
    .set({ problems: '[]' })
    .where('id', '=', source.id)
    .where('owner', 'is distinct from', source.declaration.owner ?? null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n)
    await tx.deleteFrom('traces').where('source_id', '=', source.id).execute();
}

/** Gives the names of the hosted services among them. */
export async function removeSources(write: Write, ids: string[]): Promise<string[]> {
  const { tx } = write;
  const hostedNames: string[] = [];
  for (const batch of batches(ids)) {
    await tx
      .selectFrom('sources')
      .select('id')
      .where(among('id', batch))
      .orderBy('id')
      .forUpdate()
      .execute();
    const services = await tx
      .selectFrom('services')
      .select('id')
      .where(among('source_id', batch))
      .execute();
    await removeServices(
      write,
      services.map(({ id }) => id),
      { keepPins: true },
    );
    const rows = await tx
      .deleteFrom('sources')
      .where(among('id', batch))
      .returning(['address', 'hosted', 'owner'])
      .execute();
    for (const { address, hosted, owner } of rows) {
      write.audit(hosted ? 'service.removed' : 'source.removed', address, { owner });
      if (hosted) hostedNames.push(address);
    }
  }
  return hostedNames;
}

/** After the settings change: hosted services take the new defaults and links, and failures are retried. */
export async function applySettingsToSources(write: Write, settings: Settings): Promise<void> {
  const rows = await write.tx
    .updateTable('sources')
    .set({ ...RESTART_CRAWL, actor: write.actor })
    .where(sql<boolean>`hosted or failures > 0`)
    .returning(['id', 'hosted', 'declaration', 'named_by', 'registry'])
    .execute();
  for (const row of rows.filter(({ hosted }) => hosted)) {
    const columns = optionColumns({ ...specOf(row), namedBy: row.named_by }, settings);
    await write.tx.updateTable('sources').set(columns).where('id', '=', row.id).execute();
    await applySourcePolicy(write, row.id, policyOf({ ...row, ...columns }));
  }
  await write.notify('due');
  await write.notify('changes');
}
