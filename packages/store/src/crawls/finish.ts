import type { JsonObject, Problem, Trace } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder, UpdateObject } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { textArray } from '../schema/arrays';
import { NOW } from '../schema/sql';
import type { Db, Row, Tables } from '../schema/tables';
import { claimIsCurrent, claimsAreCurrent, isUnlocked } from './claims';
import type { CrawlClaim } from './claims';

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

export const LOCKED_COLUMNS = [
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
export type LockedSource = Pick<Row<'sources'>, (typeof LOCKED_COLUMNS)[number]>;

/** Runs `work` only while the claim is current, so a late or repeated job does no harm. */
export function withClaim(
  db: Db,
  claim: CrawlClaim,
  work: (write: Write, source: LockedSource) => Promise<void>,
): Promise<boolean> {
  return write(db, 'crawler', async (current) => {
    const source = await current.tx
      .selectFrom('sources')
      .select(LOCKED_COLUMNS)
      .where(claimIsCurrent(claim))
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!source) return false;
    current.actor = source.actor ?? current.actor;
    await work(current, source);
    return true;
  });
}

/** A crawl to end. What is absent stays as it is. */
export interface Ending extends Partial<Pick<Row<'sources'>, 'registry' | 'blocked'>> {
  claim: CrawlClaim;
  result: CrawlResult;
}

type MoreColumns = UpdateObject<Tables, 'sources'>;

/** Ends the crawl and schedules the next, in one statement. False when the claim is lost. */
export async function finish(
  db: Db,
  claim: CrawlClaim,
  result: CrawlResult,
  more: MoreColumns = {},
): Promise<boolean> {
  const [finished] = await finishAll(db, [{ claim, result }], more);
  return finished ?? false;
}

/** The same for many crawls. It leaves out those whose claim is lost or whose source is locked. */
export function finishUnlocked(db: Db, endings: Ending[]): Promise<(true | undefined)[]> {
  return finishAll(db, endings, {}, isUnlocked(endings.map(({ claim }) => claim)));
}

/** It waits for locks, in no set order: give it one source, or sources that are locked already. */
export async function finishAll(
  db: Db,
  endings: Ending[],
  more: MoreColumns,
  which: RawBuilder<boolean> = claimsAreCurrent(endings.map(({ claim }) => claim)),
): Promise<(true | undefined)[]> {
  const results = endings.map(({ result }) => result);
  const given = sql`unnest(
    ${endings.map(({ claim }) => claim.sourceId)}::text[],
    ${endings.map(({ claim }) => claim.claim)}::text[],
    ${endings.map(({ registry }) => registry ?? null)}::boolean[],
    ${endings.map(({ blocked }) => blocked ?? null)}::integer[],
    ${results.map(({ failed }) => failed)}::boolean[],
    ${results.map(({ nextInMs }) => nextInMs)}::float8[],
    ${textArray(results.map(({ problems }) => JSON.stringify(worstOf(problems).map(shortened))))},
    ${textArray(results.map(({ memory }) => (memory ? JSON.stringify(memory) : null)))},
    ${textArray(results.map(({ trace }) => JSON.stringify(trace)))}
  ) with ordinality`.as<'given'>(
    sql`given (id, claim, registry, blocked, failed, next_ms, problems, memory, trace, place)`,
  );
  const finished = db
    .updateTable('sources')
    .from(given)
    .set({
      claim: null,
      lease_until: null,
      started_at: null,
      forced: false,
      takeovers: 0,
      progress: null,
      crawls: sql`crawls + 1`,
      crawled_at: NOW,
      due_at: sql`now() + case when refresh_asked then 0 else next_ms end * interval '1 millisecond'`,
      problems: sql`given.problems::json`,
      memory: sql`coalesce(given.memory::json, sources.memory)`,
      registry: sql`coalesce(given.registry, sources.registry)`,
      blocked: sql`coalesce(given.blocked, sources.blocked)`,
      failures: sql`case when failed then failures + 1 else 0 end`,
      verified_at: sql`case when failed then verified_at else now() end`,
      actor: sql`case when failed then actor end`,
      // An unpin, an edit or a lifted block needs a full read, which a later 304 would skip, so
      // a failed crawl keeps the refresh.
      refresh_asked: sql`refresh_asked or (failed and forced and not hosted)`,
      ...more,
    })
    .where(sql<boolean>`sources.id = given.id and sources.claim = given.claim and ${which}`)
    .returning([
      'sources.id',
      'crawls',
      sql`given.trace`.as('trace'),
      sql`given.place`.as('place'),
    ]);
  const { rows } = await sql<{ place: number }>`
    with finished as (${finished}), traced as (
      insert into traces (source_id, slot, crawl, trace)
      select id, crawls % ${sql.lit(TRACES_KEPT)}, crawls, trace::json from finished
      on conflict (source_id, slot) do update set crawl = excluded.crawl, trace = excluded.trace
    )
    select place from finished`.execute(db);
  const places = new Set(rows.map(({ place }) => place - 1));
  return endings.map((_, place) => places.has(place) || undefined);
}

export function bytesOfResult({ memory, problems, trace }: CrawlResult): number {
  return JSON.stringify([memory, worstOf(problems).map(shortened), trace]).length;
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
