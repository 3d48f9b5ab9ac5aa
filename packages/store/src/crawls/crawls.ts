import type { Db } from '../schema/tables';
import { readBlocklist } from '../services/blocks';
import { commitExternal } from './commit-external';
import type { ExternalCrawl } from './commit-external';
import { commitHosted, readPublished } from './commit-hosted';
import type { HostedCrawl, Published } from './commit-hosted';
import { SourceDocuments } from './documents';
import { finish } from './finish';
import type { CrawlResult } from './finish';
import type { CrawlClaim } from './schedule';

/** What a crawl reads and commits. Each commit gives false when its claim was lost. */
export class CrawlsRepository {
  constructor(private readonly db: Db) {}

  documents(claim: CrawlClaim): SourceDocuments {
    return new SourceDocuments(this.db, claim);
  }

  async blockedDomains(): Promise<(hostname: string) => boolean> {
    return (await readBlocklist(this.db)).hasHost;
  }

  published(name: string): Promise<Published | undefined> {
    return readPublished(this.db, name);
  }

  commitExternal(claim: CrawlClaim, crawl: ExternalCrawl): Promise<boolean> {
    return commitExternal(this.db, claim, crawl);
  }

  commitHosted(claim: CrawlClaim, name: string, crawl: HostedCrawl): Promise<boolean> {
    return commitHosted(this.db, claim, name, crawl);
  }

  /** For a crawl that failed or found nothing new: the services, and any hold, stay as they are. */
  commitUntouched(claim: CrawlClaim, result: CrawlResult): Promise<boolean> {
    return finish(this.db, claim, result);
  }
}
