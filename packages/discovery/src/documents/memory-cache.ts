import type { CachedDocument, DocumentCache } from '@waypost/model';

/** A cache that lasts as long as its owner does. */
export class MemoryCache implements DocumentCache {
  readonly documents = new Map<string, CachedDocument>();

  async get(url: string): Promise<CachedDocument | undefined> {
    return this.documents.get(url);
  }

  async put(document: CachedDocument): Promise<void> {
    this.documents.set(document.url, document);
  }
}
