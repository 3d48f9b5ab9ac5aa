import { declaredUpstreams } from '@waypost/catalog';
import { sourceUrl } from '@waypost/model';
import type { ManagedBy, NamedBy, Settings } from '@waypost/model';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among, batches, derivedId } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { removeServices, restateServices } from '../services/service-rows';
import { START_AFRESH } from './due';
import { hasSecrets, isHosted, masked } from './secrets';
import type { Declaration } from './secrets';
import { termColumns, termsOf } from './terms';

/** A source as someone declared it. */
export interface Declared<T extends Declaration = Declaration> {
  id: string;
  declaration: T;
  namedBy: NamedBy;
  managedBy: ManagedBy;
}

export function hostedSourceId(name: string): string {
  return derivedId('src', 'hosted', name);
}

/** Takes the URL in its one form, as `sourceUrl` gives it. */
export function externalSourceId(url: string): string {
  return derivedId('src', 'external', url);
}

export function addressOf(declaration: Declaration): string {
  return isHosted(declaration) ? declaration.name : (sourceUrl(declaration.url) ?? declaration.url);
}

export function declared<T extends Declaration>(
  declaration: T,
  namedBy: NamedBy,
  managedBy: ManagedBy,
): Declared<T> {
  const address = addressOf(declaration);
  return isHosted(declaration)
    ? { id: hostedSourceId(address), declaration, namedBy, managedBy }
    : {
        id: externalSourceId(address),
        declaration: { ...declaration, url: address },
        namedBy,
        managedBy,
      };
}

/** Secrets that were sealed with a lost key come back masked, so that declaring them again is a change. */
export async function readDeclared(
  db: Db,
  box: SecretBox,
  which: { ids?: string[]; hosted?: boolean } = {},
): Promise<Declared[]> {
  let query = db
    .selectFrom('sources')
    .select(['id', 'declaration', 'sealed', 'named_by', 'managed_by']);
  if (which.ids) query = query.where(among('id', which.ids));
  if (which.hosted !== undefined) query = query.where('hosted', '=', which.hosted);
  return (await query.orderBy('address').execute()).map((row) => ({
    id: row.id,
    declaration:
      (row.sealed ? box.openIfPossible<Declaration>(row.sealed) : undefined) ?? row.declaration,
    namedBy: row.named_by,
    managedBy: row.managed_by,
  }));
}

export async function addSources(
  write: Write,
  box: SecretBox,
  settings: Settings,
  sources: Declared[],
): Promise<void> {
  for (const batch of batches(sources)) {
    const rows = batch.map((source) => ({
      ...columnsOf(source, box, settings),
      id: source.id,
      hosted: isHosted(source.declaration),
      address: addressOf(source.declaration),
      actor: write.actor,
    }));
    await write.tx.insertInto('sources').values(rows).execute();
  }
  if (sources.length > 0) await write.notify('due');
}

/** The edit's terms apply at once, and its content with the crawl that it asks for. */
export async function editSources(
  write: Write,
  box: SecretBox,
  settings: Settings,
  sources: Declared[],
): Promise<void> {
  for (const source of sources) {
    await forgetCrawlsOfFormerOwner(write, source);
    const row = await write.tx
      .updateTable('sources')
      .set({
        ...columnsOf(source, box, settings),
        ...START_AFRESH,
        refresh_asked: true,
        actor: write.actor,
      })
      .where('id', '=', source.id)
      .returning(['declaration', 'registry', 'owner', 'visibility', 'probe_every_ms'])
      .executeTakeFirstOrThrow();
    await restateServices(write, source.id, termsOf(row));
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

/** Problems and traces quote what was read. */
async function forgetCrawlsOfFormerOwner({ tx }: Write, source: Declared): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('sources')
    .set({ problems: '[]' })
    .where('id', '=', source.id)
    .where('owner', 'is distinct from', source.declaration.owner ?? null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n)
    await tx.deleteFrom('traces').where('source_id', '=', source.id).execute();
}

export async function removeSources(write: Write, ids: string[]): Promise<void> {
  const { tx } = write;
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
    await tx.deleteFrom('sources').where(among('id', batch)).execute();
  }
}

/** After the settings change: hosted services take the new defaults and links, and failures are retried. */
export async function followSettings(write: Write, settings: Settings): Promise<void> {
  const rows = await write.tx
    .updateTable('sources')
    .set({ ...START_AFRESH, actor: write.actor })
    .where(sql<boolean>`hosted or failures > 0`)
    .returning(['id', 'declaration', 'named_by', 'registry'])
    .execute();
  for (const row of rows.filter(({ declaration }) => isHosted(declaration))) {
    const columns = termColumns(row.declaration, row.named_by, settings);
    await write.tx.updateTable('sources').set(columns).where('id', '=', row.id).execute();
    await restateServices(write, row.id, termsOf({ ...row, ...columns }));
  }
  await write.notify('due');
  await write.notify('changes');
}

type Columns = Pick<
  Row<'sources'>,
  'sealed' | 'named_by' | 'managed_by' | 'owner' | 'visibility' | 'probe_every_ms' | 'bytes'
> & { declaration: string; declared_urls: string | null };

function columnsOf(
  { declaration, namedBy, managedBy }: Declared,
  box: SecretBox,
  settings: Settings,
): Columns {
  return {
    ...termColumns(declaration, namedBy, settings),
    declared_urls: isHosted(declaration) ? JSON.stringify(declaredUpstreams(declaration)) : null,
    bytes: Buffer.byteLength(JSON.stringify(declaration)),
    declaration: JSON.stringify(masked(declaration)),
    sealed: hasSecrets(declaration) ? box.seal(declaration) : null,
    named_by: namedBy,
    managed_by: managedBy,
  };
}
