import type { Db } from '../schema/tables';
import { readBlocklist } from '../services/blocks';
import type { Blocklist } from '../services/blocks';
import { Batcher } from './batcher';
import type { CrawlClaim } from './claims';
import { commitExternal } from './commit-external';
import { bytesOfCommit, commitFirstCrawls } from './commit-first';
import { commitHosted, readPublished } from './commit-hosted';
import type { HostedCrawl, Published } from './commit-hosted';
import { readFewKeys, readKeys } from './document-rows';
import { SourceDocuments } from './documents';
import { bytesOfResult, finish, finishUnlocked } from './finish';
import type { CrawlResult, Ending } from './finish';
import { prepareCommit } from './prepare-commit';
import type { ExternalCommit, ExternalCrawl } from './prepare-commit';

/** What a crawl reads and commits. Each commit gives false when its claim was lost. */
export class CrawlsRepository {
  readonly #keys = new Batcher<string, string[]>({
    together: (sourceIds) => readFewKeys(this.db, sourceIds),
    alone: (sourceId) => readKeys(this.db, sourceId),
  });
  readonly #blocklists = new Batcher<void, Blocklist>({
    together: async (calls) => Array<Blocklist>(calls.length).fill(await readBlocklist(this.db)),
    alone: () => readBlocklist(this.db),
  });
  readonly #firstCommits = new Batcher<ExternalCommit, boolean>({
    together: (commits) => commitFirstCrawls(this.db, commits),
    alone: (commit) => commitExternal(this.db, commit),
    bytes: bytesOfCommit,
  });
  readonly #untouched = new Batcher<Ending, boolean>({
    together: (endings) => finishUnlocked(this.db, endings),
    alone: ({ claim, result }) => finish(this.db, claim, result),
    bytes: ({ result }) => bytesOfResult(result),
  });

  constructor(private readonly db: Db) {}

  documents(claim: CrawlClaim): SourceDocuments {
    return new SourceDocuments(this.db, claim, () => this.#keys.run(claim.sourceId));
  }

  async blockedDomains(): Promise<(hostname: string) => boolean> {
    return (await this.#blocklists.run()).hasHost;
  }

  published(name: string): Promise<Published | undefined> {
    return readPublished(this.db, name);
  }

  /** The first crawls of small sources share a transaction. */
  async commitExternal(
    begun: CrawlClaim & { neverRead?: boolean },
    crawl: ExternalCrawl,
  ): Promise<boolean> {
    const commit = await prepareCommit(begun, crawl);
    return begun.neverRead ? this.#firstCommits.run(commit) : commitExternal(this.db, commit);
  }

  commitHosted(claim: CrawlClaim, name: string, crawl: HostedCrawl): Promise<boolean> {
    return commitHosted(this.db, claim, name, crawl);
  }

  /** For a crawl that failed or found nothing new: the services, and any hold, stay as they are. */
  commitUntouched(claim: CrawlClaim, result: CrawlResult): Promise<boolean> {
    return this.#untouched.run({ claim, result });
  }
}
