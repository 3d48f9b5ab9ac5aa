import type { JsonObject, Problem, Trace } from '@waypost/model';
import { sql } from 'kysely';
import type { UpdateObject } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { fromNow, NOW } from '../schema/sql';
import type { Db, Row, Tables } from '../schema/tables';
import { claimIsCurrent } from './schedule';
import type { CrawlClaim } from './schedule';

const TRACES_KEPT = 5;
const PROBLEMS_KEPT = 200;
const PROBLEM_CHARACTERS = 1000;

/** What every crawl records on its source. */
export interface CrawlResult {
  failed: boolean;
  problems: Problem[];
  /** Absent to keep what is there. */
  memory?: JsonObject;
  trace: Trace;
  nextInMs: number;
}

const LOCKED = [
  'id',
  'hosted',
  'declaration',
  'named_by',
  'actor',
  'owner',
  'visibility',
  'access',
  'contact',
  'probe_every_ms',
  'registry',
  'verified_at',
  'hold_total',
] as const;
export type LockedSource = Pick<Row<'sources'>, (typeof LOCKED)[number]>;

/** Runs `work` only while the claim is current, so a late or repeated job does no harm. */
export function withClaim(
  db: Db,
  claim: CrawlClaim,
  work: (write: Write, source: LockedSource) => Promise<void>,
): Promise<boolean> {
  return write(db, 'crawler', async (current) => {
    const source = await current.tx
      .selectFrom('sources')
      .select(LOCKED)
      .where(claimIsCurrent(claim))
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!source) return false;
    current.actor = source.actor ?? current.actor;
    await work(current, source);
    return true;
  });
}

/** Ends the crawl and schedules the next, in one statement. False when the claim is lost. */
export async function finish(
  db: Db,
  claim: CrawlClaim,
  result: CrawlResult,
  more: UpdateObject<Tables, 'sources'> = {},
): Promise<boolean> {
  const finished = db
    .updateTable('sources')
    .set({
      claim: null,
      lease_until: null,
      started_at: null,
      forced: false,
      takeovers: 0,
      progress: null,
      crawls: sql`crawls + 1`,
      crawled_at: NOW,
      due_at: sql`case when refresh_asked then now() else ${fromNow(result.nextInMs)} end`,
      problems: JSON.stringify(worstOf(result.problems).map(shortened)),
      memory: result.memory && JSON.stringify(result.memory),
      ...(result.failed
        ? {
            failures: sql`failures + 1`,
            // An unpin, an edit or a lifted block needs a full read, which a later 304 would skip,
            // so the refresh is kept.
            refresh_asked: sql`refresh_asked or (forced and not hosted)`,
          }
        : { failures: 0, verified_at: NOW, actor: null }),
      ...more,
    })
    .where(claimIsCurrent(claim))
    .returning(['id', 'crawls']);
  const { rows } = await sql`
    with finished as (${finished})
    insert into traces (source_id, slot, crawl, trace)
    select id, crawls % ${sql.lit(TRACES_KEPT)}, crawls, ${JSON.stringify(result.trace)}::json from finished
    on conflict (source_id, slot) do update set crawl = excluded.crawl, trace = excluded.trace
    returning crawl`.execute(db);
  return rows.length > 0;
}

function worstOf(problems: Problem[]): Problem[] {
  if (problems.length <= PROBLEMS_KEPT) return problems;
  const kept = problems
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .slice(0, PROBLEMS_KEPT);
  const message = `${problems.length - kept.length} more problems are not shown`;
  return [...kept, { severity: 'warning', code: 'more-problems', path: '', message }];
}

/** A problem may quote a declaration or a document. */
function shortened(problem: Problem): Problem {
  const short = (text: string): string =>
    text.length > PROBLEM_CHARACTERS
      ? `${text.slice(0, PROBLEM_CHARACTERS).toWellFormed()}…`
      : text;
  const { path, message, url } = problem;
  return { ...problem, path: short(path), message: short(message), url: url && short(url) };
}
