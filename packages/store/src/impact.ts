import type { CallCount, HostedMemory } from '@waypost/catalog';
import { HOUR_MS } from '@waypost/model';
import type { Caller, RouteRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { among, fromNow, visibleTo } from './schema/sql';
import type { Db } from './schema/tables';
import { hostedSourceId } from './sources/source-rows';

/** For one service: the busiest pairs of a capability and its callers' teams. */
const MAX_CALL_COUNTS = 20_000;
/** How much `askedNeeds` reads: decisions in each query and in all, and characters of one. */
const ASKED = { batch: 500, decisions: 20_000, length: 8192 };
/** The caller id of the token in `WAYPOST_ADMIN_TOKEN`, which has no row. */
const FIRST_ADMIN_ID = 'first-admin';

/** The answer of some lessons. Without `serviceId`, it is that nothing here meets the need. */
export interface TaughtAnswer {
  serviceId?: string;
  capability?: string;
}

export interface AskedNeed {
  request: RouteRequest;
  caller: Caller;
  /** Its first candidate at the time. */
  serviceId?: string;
}

/** Reads who relies on a service. Lessons and needs are everyone's, so their text must not be shown. */
export class ImpactRepository {
  constructor(private readonly db: Db) {}

  /** With internal addresses, and the tools that `expose` hides. */
  async readings(name: string): Promise<HostedMemory | undefined> {
    const row = await this.db
      .selectFrom('sources')
      .select('memory')
      .where('id', '=', hostedSourceId(name))
      .executeTakeFirst();
    return (row?.memory ?? undefined) as HostedMemory | undefined;
  }

  /** A team reads only the hours in which the service was its own. */
  async calls(reader: Caller, serviceId: string, sinceMs: number): Promise<CallCount[]> {
    const since = new Date(Math.floor((Date.now() - sinceMs) / HOUR_MS) * HOUR_MS);
    const { rows } = await sql<
      Pick<Caller, 'role' | 'teams'> & { capability: string | null; calls: number }
    >`
      select capability, usage.teams, sum(calls)::bigint as calls,
        case when caller_id is null then 'anonymous' when caller_id = ${FIRST_ADMIN_ID} then 'admin'
          else coalesce(tokens.role, 'reader') end as role
      from usage left join tokens on tokens.id = usage.caller_id
      where service_id = ${serviceId} and hour >= ${since} and calls > 0
        and ${reader.role === 'admin' ? sql`true` : among('owner', reader.teams)}
      group by 1, 2, 4 order by 3 desc limit ${MAX_CALL_COUNTS}`.execute(this.db);
    return rows.map(({ capability, role, teams, calls }) => ({
      capability: capability ?? undefined,
      caller: { name: '', role, teams },
      calls,
    }));
  }

  /** How many lessons there are for each answer in these services, and in all. */
  async countLessons(
    reader: Caller,
    serviceIds: string[],
  ): Promise<{ answers: (TaughtAnswer & { count: number })[]; total: number }> {
    const isOwn = among('lessons.service_id', serviceIds);
    const { rows } = await sql<{ id: string | null; capability: string | null; count: number }>`
      select case when ${isOwn} then service_id end as id,
        case when ${isOwn} then capability end as capability, count(*) as count
      ${lessonsInEffect(reader)} group by 1, 2`.execute(this.db);
    return {
      answers: rows.flatMap(({ id, capability, count }) =>
        id === null ? [] : { serviceId: id, capability: capability ?? undefined, count },
      ),
      total: rows.reduce((sum, { count }) => sum + count, 0),
    };
  }

  /** Those for `serviceIds` first, and then the newest. */
  async lessons(
    reader: Caller,
    serviceIds: string[],
    limit: number,
  ): Promise<(TaughtAnswer & { need: string })[]> {
    const { rows } = await sql<{ need: string; id: string | null; capability: string | null }>`
      select need, service_id as id, capability ${lessonsInEffect(reader)}
      order by coalesce(${among('lessons.service_id', serviceIds)}, false) desc, lessons.position desc
      limit ${limit}`.execute(this.db);
    return rows.map(({ need, id, capability }) => ({
      need,
      serviceId: id ?? undefined,
      capability: capability ?? undefined,
    }));
  }

  /** Every caller's kept decisions, newest first, in short queries. */
  async *askedNeeds(sinceMs: number): AsyncGenerator<AskedNeed[]> {
    // As text: JSON operators would parse each whole decision, and fail on a NUL in any string.
    const asked = sql<string | null>`case
      when length(request::text) + length(caller::text) <= ${ASKED.length}::int
      then '[' || request::text || ',' || caller::text || ']' end`;
    const first = sql<string | null>`substring(
      left(decision::text, 400) from '"candidates":[[][{]"serviceId":"([^"]+)"')`;
    const newest = this.db
      .selectFrom('decisions')
      .select(['id', 'at', asked.as('asked'), first.as('first')])
      .where('at', '>', fromNow(-sinceMs))
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .limit(ASKED.batch);

    for (let query = newest, read = 0; read < ASKED.decisions; read += ASKED.batch) {
      const rows = await query.execute();
      yield rows.flatMap((row) => {
        if (row.asked === null) return [];
        const [request, caller] = JSON.parse(row.asked) as [RouteRequest, Caller];
        return { request, caller, serviceId: row.first ?? undefined };
      });
      const last = rows[ASKED.batch - 1];
      if (!last) return;
      query = newest
        .where('at', '<=', last.at)
        .where(sql<boolean>`(at, id) < (${last.at}::timestamptz, ${last.id})`);
    }
  }

  /** Those of the services that exist, and that the reader may see. */
  async visibleIds(reader: Caller, ids: string[]): Promise<Set<string>> {
    const rows = await this.db
      .selectFrom('services')
      .select('id')
      .where(among('id', ids))
      .where(visibleTo(reader, 'services'))
      .execute();
    return new Set(rows.map(({ id }) => id));
  }
}

/** Leaves out the lessons for hidden services, and those from before a service's present life or team. */
function lessonsInEffect(reader: Caller): RawBuilder<unknown> {
  return sql`from lessons left join services on services.id = lessons.service_id
    where active_since is not null and (service_id is null or (
      ${visibleTo(reader, 'services')} and active_since >= date_trunc('milliseconds', services.created_at)
      and (team is null or team = services.owner)))`;
}
