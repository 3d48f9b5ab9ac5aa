import { changedFields } from '@waypost/catalog';
import type { DeclaredToolset, ToolsetEdits } from '@waypost/catalog';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import { among, hash } from '../schema/sql';
import type { Db } from '../schema/tables';

export interface StoredToolset extends DeclaredToolset {
  createdAt: string;
  /** Changes with each edit. */
  etag: string;
}

/** All of them in the order of their names, or the one with that name. */
export async function readToolsets(db: Db, name?: string): Promise<StoredToolset[]> {
  const rows = await db
    .selectFrom('toolsets')
    .select(['declaration', 'managed_by', 'team_file', 'created_at'])
    .$if(name !== undefined, (query) => query.where('name', '=', name ?? ''))
    .orderBy(sql`name collate "C"`)
    .execute();
  return rows.map((row) => ({
    declaration: row.declaration,
    provider: row.managed_by,
    file: row.team_file ?? undefined,
    createdAt: row.created_at.toISOString(),
    etag: `"${hash(JSON.stringify(row)).slice(0, 32)}"`,
  }));
}

/** Gateways follow toolsets with the settings, so an edit raises the settings' version. */
export async function editToolsets(
  current: Write,
  { saved, removed }: Pick<ToolsetEdits, 'saved' | 'removed'>,
): Promise<void> {
  if (saved.length + removed.length === 0) return;
  const { tx } = current;
  const gone = await tx
    .deleteFrom('toolsets')
    .where(among('name', removed))
    .returning(['name', 'owner'])
    .execute();
  for (const { name, owner } of gone) current.audit('toolset.removed', name, { owner });
  for (const { declaration, provider, file = null } of saved) {
    const [before] = await readToolsets(tx, declaration.name);
    current.audit(before ? 'toolset.changed' : 'toolset.declared', declaration.name, {
      owner: declaration.owner,
      changes: changedFields(before?.declaration, declaration),
      details: { managedBy: provider },
    });
    const columns = {
      declaration: JSON.stringify(declaration),
      owner: declaration.owner ?? null,
      managed_by: provider,
      team_file: file,
    };
    await tx
      .insertInto('toolsets')
      .values({ name: declaration.name, ...columns })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
      .execute();
  }
  await tx
    .updateTable('settings')
    .set({ version: sql`version + 1` })
    .execute();
  await current.notify('changes');
}
