import type { Caller, Decision, KeptDecision, Page, RouteRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { cursorAfter, readCursor, rowsOnPage } from './page';
import type { PageRequest } from './page';
import { among, batches, fromNow } from './schema/sql';
import type { Db, Row } from './schema/tables';

/** Of all kept decisions, as stored. */
const MOST_BYTES = 1024 ** 3;

/** How much `unmetNeeds` reads: decisions in each query and in all, and characters of one request. */
const UNMET = { batch: 250, decisions: 20_000, requestLength: 8192 };

export interface UnmetNeeds {
  needs: { need: string; callerId?: string }[];
  /** Set on the last batch, when the limit leaves older decisions unread. */
  isCutShort: boolean;
}

export interface DecisionMade {
  at: Date;
  caller: Caller;
  request: RouteRequest;
  decision: Decision & Pick<KeptDecision, 'truncated'>;
}

/** The decisions of signed-in callers. `keptMs` hides those that pruning has not reached yet. */
export class DecisionsRepository {
  constructor(private readonly db: Db) {}

  async add(decisions: DecisionMade[]): Promise<void> {
    for (const batch of batches(decisions)) {
      const rows = batch.map(({ at, caller, request, decision }) => ({
        id: decision.id,
        at,
        caller: JSON.stringify(caller),
        caller_id: caller.id,
        caller_name: caller.name,
        request: JSON.stringify(request),
        decision: JSON.stringify(withOutcomeFirst(decision)),
      }));
      await this.db.insertInto('decisions').values(rows).execute();
    }
  }

  async get(caller: Caller, id: string, keptMs: number): Promise<KeptDecision | undefined> {
    const row = await this.db
      .selectFrom('decisions')
      .selectAll()
      .where('id', '=', id)
      .where(readableBy(caller, keptMs))
      .executeTakeFirst();
    return row && toKeptDecision(row);
  }

  /** Newest first. */
  async list(
    caller: Caller,
    { limit, cursor }: PageRequest,
    keptMs: number,
  ): Promise<Page<KeptDecision>> {
    let query = this.db.selectFrom('decisions').where(readableBy(caller, keptMs));
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    if (cursor)
      query = query.where(
        sql<boolean>`(at, id) < (select at, id from decisions where id = ${readCursor(cursor)})`,
      );
    query = query.orderBy('at', 'desc').orderBy('id', 'desc');
    const found = await query
      .select('id')
      .limit(limit + 1)
      .execute();
    const wanted = found.slice(0, limit).map(({ id }) => id);
    const taken = wanted.slice(0, await rowsOnPage(this.db, 'decisions', wanted));
    const rows = await query.selectAll().where(among('id', taken)).execute();
    const last = found.length > taken.length ? taken.at(-1) : undefined;
    return { items: rows.map(toKeptDecision), total, nextCursor: last && cursorAfter(last) };
  }

  /** Every caller's needs that found nothing or were unsure, newest first, in short queries. */
  async *unmetNeeds(keptMs: number): AsyncGenerator<UnmetNeeds> {
    // As text: JSON operators would parse each whole decision, and fail on a NUL in any string.
    const request = sql<string | null>`case
      when left(decision::text, 200) ~ '"outcome":"(no-match|matched","certainty":"unsure)"'
        and length(request::text) <= ${UNMET.requestLength}::int
      then request::text end`;
    const newest = this.db
      .selectFrom('decisions')
      .select(['id', 'at', 'caller_id', request.as('request_text')])
      .where('at', '>', fromNow(-keptMs))
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .limit(UNMET.batch);

    for (let query = newest, read = 0; read < UNMET.decisions;) {
      const rows = await query.execute();
      read += rows.length;
      const needs = rows.flatMap(({ request_text, caller_id }) =>
        request_text === null
          ? []
          : {
              need: (JSON.parse(request_text) as RouteRequest).need,
              callerId: caller_id ?? undefined,
            },
      );
      yield { needs, isCutShort: read >= UNMET.decisions };
      const last = rows[UNMET.batch - 1];
      if (!last) return;
      query = newest
        .where('at', '<=', last.at)
        .where(sql<boolean>`(at, id) < (${last.at}::timestamptz, ${last.id})`);
    }
  }
}

/** `unmetNeeds` looks for these members at the start of the stored text. */
function withOutcomeFirst({ id, outcome, certainty, ...rest }: Decision): Decision {
  return { id, outcome, certainty, ...rest };
}

/** Past either limit, the oldest decisions of whoever has the most go first. */
export async function pruneDecisions(
  db: Db,
  { keptMs, most, mostBytes = MOST_BYTES }: { keptMs: number; most: number; mostBytes?: number },
): Promise<void> {
  await db.deleteFrom('decisions').where('at', '<', fromNow(-keptMs)).execute();
  await sql`
    with sized as (
      select id, at, coalesce(caller_id, caller_name) as maker,
        pg_column_size(caller) + pg_column_size(request) + pg_column_size(decision) as bytes
      from decisions
    ), own as (
      select id, at, bytes, count(*) over newest as own_count, sum(bytes) over newest as own_bytes
      from sized window newest as (partition by maker order by at desc, id)
    ), ranked as (
      select id, count(*) over (order by own_count, at desc, id) as all_count,
        sum(bytes) over (order by own_bytes, at desc, id) as all_bytes
      from own
    )
    delete from decisions using ranked
    where decisions.id = ranked.id and (all_count > ${most}::bigint or all_bytes > ${mostBytes}::bigint)`.execute(
    db,
  );
}

/** A decision names whatever its maker could see, so a maker who has lost a team may not read it. */
function readableBy(caller: Caller, keptMs: number): RawBuilder<boolean> {
  const kept = sql<boolean>`at > ${fromNow(-keptMs)}`;
  if (caller.role === 'admin') return kept;
  return sql<boolean>`${kept}
    and (caller_id = ${caller.id ?? null} or (caller_id is null and ${madeByToken(caller)}))
    and caller ->> 'role' <> 'admin' and (caller -> 'teams')::jsonb <@ ${JSON.stringify(caller.teams)}::jsonb`;
}

/**
 * The first release recorded only a name, a role and teams. Such a decision is a token's if no
 * other token fitted them at the time. Subjects of an issuer cannot be told apart in that way.
 */
function madeByToken({ id, name }: Caller): RawBuilder<boolean> {
  const fitting = sql`tokens.name = caller_name and tokens.role = caller ->> 'role'
    and tokens.teams::jsonb = (caller -> 'teams')::jsonb`;
  // The margins are for the gateway's clock, which dated the decision, and for a slow answer.
  return sql<boolean>`caller_name = ${name}
    and exists (select from tokens where tokens.id = ${id ?? null} and ${fitting} and created_at <= at)
    and not exists (
      select from tokens where tokens.id <> ${id ?? null} and ${fitting}
        and created_at <= at + interval '1 second' and least(expires_at, revoked_at) > at - interval '1 minute'
    )`;
}

function toKeptDecision({ at, caller_name, request, decision }: Row<'decisions'>): KeptDecision {
  return { ...decision, at: at.toISOString(), caller: caller_name, request };
}
