import { DAY_MS } from '@waypost/model';
import { sql } from 'kysely';
import { among, batches, fromNow } from './schema/sql';
import type { Db } from './schema/tables';

/** Vectors by model and text hash, so that each text is embedded once in the cluster. */
export class EmbeddingsRepository {
  constructor(private readonly db: Db) {}

  async get(model: string, textHashes: string[]): Promise<Map<string, Uint8Array>> {
    const found = new Map<string, Uint8Array>();
    for (const batch of batches(textHashes, 1000)) {
      const rows = await this.db
        .selectFrom('embeddings')
        .select(['text_hash', 'vector'])
        .where('model', '=', model)
        .where(among('text_hash', batch))
        .execute();
      for (const row of rows) found.set(row.text_hash, row.vector);
    }
    return found;
  }

  async put(model: string, vectors: Map<string, Uint8Array>): Promise<void> {
    // One order for all, or two matchers that store the same texts could deadlock.
    const sorted = [...vectors].toSorted(([a], [b]) => (a < b ? -1 : 1));
    for (const batch of batches(sorted)) {
      await this.db
        .insertInto('embeddings')
        .values(batch.map(([text_hash, vector]) => ({ model, text_hash, vector })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  /** Drops the vectors of texts that no service has any more. A day's grace covers other matchers' lag. */
  async keepOnly(model: string, textHashes: string[]): Promise<void> {
    await this.db
      .deleteFrom('embeddings')
      .where('model', '=', model)
      .where('created_at', '<', fromNow(-DAY_MS))
      .where(
        sql<boolean>`not exists (select from unnest(${textHashes}::text[]) as kept where kept = text_hash)`,
      )
      .execute();
  }
}
