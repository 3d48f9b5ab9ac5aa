import { reconcile } from '@waypost/catalog';
import type { IdentifiedContent, SourcePolicy } from '@waypost/catalog';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import type { Db } from '../schema/tables';
import { readBlocklist } from '../services/blocks';
import { given, probeSoon } from '../services/service-rows';
import { NO_HOLD } from '../sources/holds';
import { policyOf } from '../sources/source-columns';
import { crawledBy, resultWith } from './commit-external';
import type { ExternalCommit } from './commit-external';
import { saveDocuments } from './document-rows';
import { bytesOfResult, finishAll, LOCKED_COLUMNS } from './finish';
import type { LockedSource } from './finish';
import { claimsAreCurrent } from './claims';

/** What a row costs besides its text, so that a batch of tiny services is bounded too. */
const ROW_BYTES = 1024;

interface Additions {
  source: LockedSource;
  policy: SourcePolicy;
  services: IdentifiedContent[];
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
export function commitFirstCrawls(db: Db, all: ExternalCommit[]): Promise<(true | undefined)[]> {
  return write(db, 'crawler', async (current) => {
    const { tx } = current;
    // Before the sources, which is the order in which a new block takes its locks.
    const blocklist = await readBlocklist(tx);
    const sources = await lockEmptySources(tx, all);
    const commits = all.flatMap((commit) => {
      const source = sources.get(commit.claim.sourceId);
      if (source?.claim !== commit.claim.claim) return [];
      const crawled = crawledBy(commit, source, blocklist);
      const { plan, problems } = commit.sourceLimits.admit(reconcile([], crawled), [], new Map());
      const { registry } = commit.evidence;
      return {
        commit,
        source,
        policy: policyOf({ ...source, registry }),
        services: plan.add,
        claim: commit.claim,
        result: resultWith(commit.crawl, problems),
        registry,
        blocked: commit.listed.length - crawled.contents.length,
      };
    });
    if (commits.length === 0) return [];

    await saveDocuments(
      tx,
      commits.map(({ claim, commit }) => ({
        claim,
        documents: commit.crawl.documents?.unsaved() ?? [],
      })),
    );
    await insertServices(current, commits);
    await finishAll(tx, commits, NO_HOLD);
    const committed = new Set(commits.map(({ commit }) => commit));
    return all.map((commit) => committed.has(commit) || undefined);
  });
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

/** What `addServices` does, for many sources, and for services that have no tombstone. */
async function insertServices(current: Write, additions: Additions[]): Promise<void> {
  const services = additions.flatMap((addition) => addition.services);
  if (services.length === 0) return;
  const policies = additions.flatMap(({ source, policy, services: own }) => {
    const { owner, visibility, share, routable } = policy;
    return own.map(({ id }) => ({ id, source_id: source.id, owner, visibility, share, routable }));
  });
  await sql`
    insert into services (
      id, identifier, identifier_key, version, position, content, digest, facets, via, partial, trust,
      source_id, owner, visibility, share, routable, hosted, revision, created_at, changed_at
    )
    select given.*, source_id, owner, visibility, share, routable, false, 1, now(), now()
    from ${given(services, false)} join json_to_recordset(${JSON.stringify(policies)}::json)
      as policy (id text, source_id text, owner text, visibility text, share text[], routable boolean)
      using (id)`.execute(current.tx);

  for (const { source, policy, services: own } of additions) {
    const { owner, visibility, share } = policy;
    current.actor = source.actor ?? 'crawler';
    for (const { id, content } of own) {
      const { identifier } = content.listing.service;
      current.record('added', { id, identifier, owner, visibility, share, revision: 1 });
    }
  }
  const probed = additions.flatMap((addition) => (addition.policy.probed ? addition.services : []));
  if (probed.length > 0)
    await probeSoon(
      current,
      probed.map(({ id }) => id),
    );
}
