import { sql } from 'kysely';
import { among, fromNow, NOW } from '../schema/sql';
import type { Db } from '../schema/tables';

/** What a store knew before a restore, and must not forget through it. */
export interface CarriedOver {
  epoch: string;
  /** The ids and creation times of its oldest rows, by which a backup of it is recognised. */
  marks: string[];
  tokenIds: string[];
  /** Whole rows, as JSON. */
  revokedTokens: string;
  /** `<id> <cursor>` of each webhook. */
  webhookCursors: string[];
  webhookIds: string[];
}

export async function readCarriedOver(tx: Db): Promise<CarriedOver> {
  // A revocation between this reading and the restore would be lost.
  await sql`lock table tokens in exclusive mode`.execute(tx);
  const { rows } = await sql<CarriedOver>`select
    (select epoch from log),
    array(
      select id from tokens
      union all (select id || extract(epoch from created_at) from sources order by created_at limit 1000)
    ) as marks,
    array(select id from tokens) as "tokenIds",
    (select coalesce(json_agg(tokens), '[]')::text from tokens where revoked_at is not null) as "revokedTokens",
    array(select id || ' ' || cursor from webhooks) as "webhookCursors",
    array(select id from webhooks) as "webhookIds"`.execute(tx);
  return rows[0] as CarriedOver;
}

/** Runs over the loaded backup, while the log still has the backup's epoch. */
export async function carryOver(tx: Db, carried: CarriedOver, retentionMs: number): Promise<void> {
  // The first release pruned revoked tokens, once they were older than the retention.
  if (await isBackupOf(tx, carried)) {
    await tx
      .updateTable('tokens')
      .set({ revoked_at: NOW })
      .where('revoked_at', 'is', null)
      .where('created_at', '<', fromNow(-retentionMs))
      .where(sql<boolean>`not ${among('id', carried.tokenIds)}`)
      .execute();
  }
  // Also those that this backup lacks, since the next one to be restored may have them.
  const revoked = sql`json_populate_recordset(null::tokens, ${carried.revokedTokens}::json)`;
  await sql`delete from tokens using ${revoked} as revoked
    where tokens.id = revoked.id or tokens.hash = revoked.hash`.execute(tx);
  await sql`insert into tokens select * from ${revoked}`.execute(tx);

  // A webhook that this store did not know may have heard more from another, and is told with its next change.
  await tx
    .updateTable('webhooks')
    .set({ restored_at: NOW, notice_due: among('id', carried.webhookIds) })
    .where(sql<boolean>`id || ' ' || cursor <> all(${carried.webhookCursors}::text[])`)
    .execute();
}

/** Whether this very store wrote the backup, with no restore since. All stores share the first epoch. */
async function isBackupOf(tx: Db, { epoch, marks }: CarriedOver): Promise<boolean> {
  const { rows } = await sql`
    select from log where epoch = ${epoch} and (
      epoch <> ''
      or exists (select from tokens where ${among('id', marks)})
      or exists (select from sources where id || extract(epoch from created_at) = any(${marks}::text[]))
    )`.execute(tx);
  return rows.length > 0;
}
