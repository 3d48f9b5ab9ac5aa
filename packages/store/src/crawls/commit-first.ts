import { reconcile } from '@waypost/catalog';
import type { CachedDocument } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Db } from '../schema/tables';
import { readBlocklist } from '../services/blocks';
import type { Blocklist } from '../services/blocks';
import { addFirstServices } from '../services/service-rows';
import type { FirstServices } from '../services/service-rows';
import { NO_HOLD } from '../sources/holds';
import { policyOf } from '../sources/source-columns';
import { claimsAreCurrent } from './claims';
import { saveDocuments } from './document-rows';
import { bytesOfResult, finishAll, LOCKED_COLUMNS } from './finish';
import type { Ending, LockedSource } from './finish';
import { crawledBy, resultWith } from './prepare-commit';
import type { ExternalCommit } from './prepare-commit';

/** What a row costs besides its text, so that a batch of tiny services is bounded too. */
const ROW_BYTES = 1024;

interface FirstCrawl extends Ending, FirstServices {
  documents: CachedDocument[];
}

export function bytesOfCommit({ listed, crawl }: ExternalCommit): number {
  const sizes = [
    ...listed.map(({ bytes, listing }) => bytes + listing.via.join().length),
    ...(crawl.documents?.unsaved() ?? []).map(({ body }) => body.byteLength),
    bytesOfResult(crawl),
  ];
  return sizes.reduce((sum, size) => sum + ROW_BYTES + size, 0);
}

/**
 * Commits the crawls of sources that have no services or tombstones yet, in one transaction. Such a
 * commit only inserts, so once it has its source's row it waits for no other. It leaves out a crawl
 * whose claim is lost, whose source is locked, or whose source does have services or tombstones.
 */
export function commitFirstCrawls(
  db: Db,
  commits: ExternalCommit[],
): Promise<(true | undefined)[]> {
  return write(db, 'crawler', async (current) => {
    const { tx } = current;
    // Before the sources, which is the order in which a new block takes its locks.
    const blocklist = await readBlocklist(tx);
    const sources = await lockEmptySources(tx, commits);
    const planned = commits.map((commit) => {
      const source = sources.get(commit.claim.sourceId);
      return source?.claim === commit.claim.claim
        ? planCrawl(commit, source, blocklist)
        : undefined;
    });
    const crawls = planned.filter((crawl) => crawl !== undefined);
    if (crawls.length > 0) {
      await saveDocuments(tx, crawls);
      await addFirstServices(current, crawls);
      await finishAll(tx, crawls, NO_HOLD);
    }
    return planned.map((crawl) => crawl && true);
  });
}

function planCrawl(commit: ExternalCommit, source: LockedSource, blocklist: Blocklist): FirstCrawl {
  const { claim, crawl, sourceLimits, listed } = commit;
  const { registry } = commit.evidence;
  const crawled = crawledBy(commit, source, blocklist);
  const { plan, problems } = sourceLimits.admit(reconcile([], crawled), [], new Map());
  return {
    claim,
    source,
    policy: policyOf({ ...source, registry }),
    services: plan.add,
    documents: crawl.documents?.unsaved() ?? [],
    result: resultWith(crawl, problems),
    registry,
    blocked: listed.length - crawled.contents.length,
  };
}

async function lockEmptySources(
  tx: Db,
  commits: ExternalCommit[],
): Promise<Map<string, LockedSource & { claim: string | null }>> {
  const rows = await tx
    .selectFrom('sources')
    .select([...LOCKED_COLUMNS, 'claim'])
    .where(claimsAreCurrent(commits.map(({ claim }) => claim)))
    .where(
      sql<boolean>`not exists (
        select from services where source_id = sources.id
        union all select from tombstones where source_id = sources.id
      )`,
    )
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}
