import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';

/** The right to crawl a source until its lease runs out and another claims it. */
export interface CrawlClaim {
  sourceId: string;
  claim: string;
}

/** The fence of every write that a crawl makes. */
export function claimIsCurrent({ sourceId, claim }: CrawlClaim): RawBuilder<boolean> {
  return sql<boolean>`sources.id = ${sourceId} and sources.claim = ${claim}`;
}

/** Finds the rows of many crawls. It is no fence: each row's claim must still be compared with its own. */
export function claimsAreCurrent(claims: CrawlClaim[]): RawBuilder<boolean> {
  return sql<boolean>`sources.id = any(${claims.map(({ sourceId }) => sourceId)}::text[])
    and sources.claim = any(${claims.map(({ claim }) => claim)}::text[])`;
}

/** Locks the sources that nobody else has locked, so that a statement for many crawls waits for none. */
export function isUnlocked(claims: CrawlClaim[]): RawBuilder<boolean> {
  return sql<boolean>`sources.id = any(array(
    select id from sources where ${claimsAreCurrent(claims)} for no key update skip locked
  ))`;
}
