import { SECOND_MS } from '@waypost/model';
import type { CachedDocument, DocumentCache } from '@waypost/model';
import { sql } from 'kysely';
import { among, hash } from '../schema/sql';
import type { Db } from '../schema/tables';
import { claimIsCurrent } from './schedule';
import type { CrawlClaim } from './schedule';

const MAX_UNSAVED_BYTES = 1024 * 1024;
const MAX_UNSAVED_MS = SECOND_MS;

/**
 * One crawl's view of its source's documents. Reads in one tick share a query, and writes are
 * saved about once a second, so a crawl that is cut short fetches little again.
 */
export class SourceDocuments implements DocumentCache {
  readonly #unsaved = new Map<string, CachedDocument>();
  #unsavedBytes = 0;
  #savedAt = Date.now();
  readonly #asked = new Set<string>();
  #written = false;
  #stored?: Promise<Set<string>>;
  #batch?: { keys: string[]; found: Promise<Map<string, CachedDocument>> };

  constructor(
    private readonly db: Db,
    private readonly claim: CrawlClaim,
  ) {}

  async get(url: string): Promise<CachedDocument | undefined> {
    const key = hash(url);
    this.#asked.add(url);
    const stored = await this.#storedKeys();
    return this.#unsaved.get(key) ?? (stored.has(key) ? this.#read(key) : undefined);
  }

  async put(document: CachedDocument): Promise<void> {
    this.#unsaved.set(hash(document.url), document);
    this.#written = true;
    this.#unsavedBytes += document.body.byteLength;
    if (this.#unsavedBytes > MAX_UNSAVED_BYTES || Date.now() - this.#savedAt > MAX_UNSAVED_MS)
      await this.save();
  }

  /** Does nothing once the claim is lost, so a late worker cannot put old documents over new ones. */
  async save(): Promise<void> {
    const entries = [...this.#unsaved];
    this.#unsavedBytes = 0;
    this.#savedAt = Date.now();
    if (entries.length === 0) return;

    const stored = await this.#storedKeys();
    const documents = entries.map(([, document]) => document);
    // The bodies travel as one binary value: an array of them would be sent as hex.
    await sql`
      insert into documents (source_id, key, url, meta, body)
      select sources.id, key, url, meta::json,
        substring(${Buffer.concat(documents.map(({ body }) => body))}::bytea from (ends - size + 1)::integer for size)
      from (select id from sources where ${claimIsCurrent(this.claim)} for key share) as sources, (
        select key, url, meta, size, sum(size) over (order by place) as ends
        from unnest(
          ${entries.map(([key]) => key)}::text[],
          ${documents.map(({ url }) => url)}::text[],
          ${documents.map(({ meta }) => JSON.stringify(meta))}::text[],
          ${documents.map(({ body }) => body.byteLength)}::integer[]
        ) with ordinality as document (key, url, meta, size, place)
      ) as given
      on conflict (source_id, key) do update set meta = excluded.meta, body = excluded.body`.execute(
      this.db,
    );

    for (const [key, document] of entries) {
      stored.add(key);
      if (this.#unsaved.get(key) === document) this.#unsaved.delete(key);
    }
  }

  /** Drops what the source no longer leads to, which bounds the cache by one crawl's limits. */
  async keepOnly(urls: string[]): Promise<void> {
    const kept = new Set(urls.map(hash));
    for (const key of this.#unsaved.keys()) if (!kept.has(key)) this.#unsaved.delete(key);
    const unused = [...(await this.#storedKeys())].filter((key) => !kept.has(key));
    if (unused.length === 0) return;
    await this.db
      .deleteFrom('documents')
      .where('source_id', '=', this.claim.sourceId)
      .where(among('key', unused))
      .where(sql<boolean>`exists (select from sources where ${claimIsCurrent(this.claim)})`)
      .execute();
  }

  /**
   * For a crawl that cannot say what the source leads to. A failing source may name new documents
   * each time, so past a bound only those that this crawl asked for stay.
   */
  async keepWithin(most: { documents: number; bytes: number }): Promise<void> {
    if (!this.#written) return;
    await this.save();
    const { documents, bytes } = await this.db
      .selectFrom('documents')
      .select([
        sql<number>`count(*)`.as('documents'),
        sql<number>`coalesce(sum(octet_length(body)), 0)`.as('bytes'),
      ])
      .where('source_id', '=', this.claim.sourceId)
      .executeTakeFirstOrThrow();
    if (documents > most.documents || bytes > most.bytes) await this.keepOnly([...this.#asked]);
  }

  #storedKeys(): Promise<Set<string>> {
    this.#stored ??= this.db
      .selectFrom('documents')
      .select('key')
      .where('source_id', '=', this.claim.sourceId)
      .execute()
      .then((rows) => new Set(rows.map(({ key }) => key)));
    return this.#stored;
  }

  async #read(key: string): Promise<CachedDocument | undefined> {
    this.#batch ??= { keys: [], found: new Promise(setImmediate).then(() => this.#readBatch()) };
    this.#batch.keys.push(key);
    return (await this.#batch.found).get(key);
  }

  async #readBatch(): Promise<Map<string, CachedDocument>> {
    const keys = this.#batch?.keys ?? [];
    this.#batch = undefined;
    const rows = await this.db
      .selectFrom('documents')
      .select(['key', 'url', 'meta', 'body'])
      .where('source_id', '=', this.claim.sourceId)
      .where(among('key', keys))
      .execute();
    return new Map(rows.map(({ key, ...document }) => [key, document]));
  }
}
