import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Db, Row } from '../schema/tables';
import { claimIsCurrent, isUnlocked } from './claims';
import type { CrawlClaim } from './claims';

/** Compressed. A source with a larger memory would delay the others in its batch. */
const MAX_SHARED_MEMORY_BYTES = 16 * 1024;

const COLUMNS = [
  'hosted',
  'declaration',
  'sealed',
  'named_by',
  'started_at',
  'verified_at',
  'forced',
  'takeovers',
  'failures',
  'memory',
  'approved_drift',
] as const;

export type BegunRow = Pick<Row<'sources'>, (typeof COLUMNS)[number]> & { settingsVersion: number };

/** A job's claim, and the one that replaces it. */
export interface Beginning {
  job: CrawlClaim;
  claim: string;
  leaseMs: number;
}

/** Null when the job's claim is no longer current. */
export async function beginOne(db: Db, beginning: Beginning): Promise<BegunRow | null> {
  const [row] = await beginAll(db, [beginning], claimIsCurrent(beginning.job));
  return row ?? null;
}

/** Also leaves out the sources that are locked, or have a large memory. */
export function beginUnlocked(db: Db, beginnings: Beginning[]): Promise<(BegunRow | undefined)[]> {
  const which = sql<boolean>`${isUnlocked(beginnings.map(({ job }) => job))}
    and coalesce(pg_column_size(memory), 0) <= ${sql.lit(MAX_SHARED_MEMORY_BYTES)}`;
  return beginAll(db, beginnings, which);
}

async function beginAll(
  db: Db,
  beginnings: Beginning[],
  which: RawBuilder<boolean>,
): Promise<(BegunRow | undefined)[]> {
  // A crawl that resumes stays as it began, and leaves a later refresh to the next one.
  const { rows } = await sql<BegunRow & { claim: string }>`
    update sources set
      claim = given.new_claim,
      lease_until = now() + given.lease_ms * interval '1 millisecond',
      takeovers = takeovers + 1,
      forced = case when started_at is null then refresh_asked else forced end,
      refresh_asked = refresh_asked and started_at is not null,
      started_at = coalesce(started_at, ${new Date()})
    from unnest(
      ${beginnings.map(({ job }) => job.sourceId)}::text[],
      ${beginnings.map(({ job }) => job.claim)}::text[],
      ${beginnings.map(({ claim }) => claim)}::text[],
      ${beginnings.map(({ leaseMs }) => leaseMs)}::float8[]
    ) as given (source_id, old_claim, new_claim, lease_ms)
    where sources.id = given.source_id and sources.claim = given.old_claim and ${which}
    returning claim, ${sql.raw(COLUMNS.join())}, (select version from settings) as "settingsVersion"`.execute(
    db,
  );
  const byClaim = new Map(rows.map((row) => [row.claim, row]));
  return beginnings.map(({ claim }) => byClaim.get(claim));
}
