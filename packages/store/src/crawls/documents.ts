import { SECOND_MS } from '@waypost/model';
import type { CachedDocument, DocumentCache } from '@waypost/model';
import { sql } from 'kysely';
import { among, hash } from '../schema/sql';
import type { Db } from '../schema/tables';
import { claimIsCurrent } from './claims';
import type { CrawlClaim } from './claims';
import { readDocuments, saveDocuments } from './document-rows';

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
    private readonly readKeys: () => Promise<string[]>,
  ) {}

  async get(url: string): Promise<CachedDocument | undefined> {
    this.#asked.add(url);
    const stored = await this.#storedKeys();
    const unsaved = this.#unsaved.get(url);
    if (unsaved || stored.size === 0) return unsaved;
    const key = hash(url);
    return stored.has(key) ? this.#read(key) : undefined;
  }

  async put(document: CachedDocument): Promise<void> {
    this.#unsaved.set(document.url, document);
    this.#written = true;
    this.#unsavedBytes += document.body.byteLength;
    if (this.#unsavedBytes > MAX_UNSAVED_BYTES || Date.now() - this.#savedAt > MAX_UNSAVED_MS)
      await this.save();
  }

  unsaved(): CachedDocument[] {
    return [...this.#unsaved.values()];
  }

  /** Does nothing once the claim is lost. */
  async save(): Promise<void> {
    const documents = this.unsaved();
    this.#unsavedBytes = 0;
    this.#savedAt = Date.now();
    if (documents.length === 0) return;

    const stored = await this.#storedKeys();
    await saveDocuments(this.db, [{ claim: this.claim, documents }]);
    for (const document of documents) {
      stored.add(hash(document.url));
      if (this.#unsaved.get(document.url) === document) this.#unsaved.delete(document.url);
    }
  }

  /** Drops what the source no longer leads to, which bounds the cache by one crawl's limits. */
  async keepOnly(urls: string[]): Promise<void> {
    const keptUrls = new Set(urls);
    for (const url of this.#unsaved.keys()) if (!keptUrls.has(url)) this.#unsaved.delete(url);
    const stored = await this.#storedKeys();
    if (stored.size === 0) return;
    const kept = new Set(urls.map(hash));
    const unused = [...stored].filter((key) => !kept.has(key));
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
    this.#stored ??= this.readKeys().then((keys) => new Set(keys));
    return this.#stored;
  }

  async #read(key: string): Promise<CachedDocument | undefined> {
    this.#batch ??= { keys: [], found: new Promise(setImmediate).then(() => this.#readBatch()) };
    this.#batch.keys.push(key);
    return (await this.#batch.found).get(key);
  }

  #readBatch(): Promise<Map<string, CachedDocument>> {
    const keys = this.#batch?.keys ?? [];
    this.#batch = undefined;
    return readDocuments(this.db, this.claim.sourceId, keys);
  }
}
