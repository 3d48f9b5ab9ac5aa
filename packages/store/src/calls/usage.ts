import { HOUR_MS } from '@waypost/model';
import type {
  Caller,
  ServiceUsage,
  Usage,
  UsageByService,
  UsageCounts,
  UsageItem,
} from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { cursorAfter, readNumericCursor } from '../page';
import type { PageRequest } from '../page';
import { among, fromNow, hash } from '../schema/sql';
import type { Db } from '../schema/tables';
import { storable } from '../services/content';
import { IS_UNHEALTHY } from '../services/filter';
import { percentileMs } from './durations';

/** The calls of one caller to one capability in one hour. */
export interface UsageSum extends UsageCounts {
  serviceId: string;
  owner?: string;
  /** The start of the hour, in milliseconds. */
  hour: number;
  caller: Pick<Caller, 'id' | 'name' | 'teams'>;
  capability?: string;
  /** By `durationBucket`. It may have holes. */
  durations: (number | undefined)[];
}

/** `number` rises with each batch of one `writer`. No two of its sums may be for the same row. */
export interface UsageBatch {
  writer: string;
  number: number;
  sums: UsageSum[];
}

/** Of a caller, a row keeps this many teams, and this much of each name. */
const KEPT = { teams: 50, characters: 200 };
const COUNTS = ['calls', 'errors', 'failures', 'cancelled', 'refused'] as const;
const SUMS = sql.join(COUNTS.map((name) => sql`sum(${sql.ref(name)})::bigint as ${sql.ref(name)}`));

type ItemRow = UsageCounts & {
  caller: string;
  teams: string[];
  capability: string | null;
  last_hour: Date;
  durations: [bucket: number, count: number][] | null;
};

/** The record of calls, summed by the hour. */
export class UsageRepository {
  constructor(private readonly db: Db) {}

  /** A batch that is sent again, since its answer was lost, is not counted again. */
  async add({ writer, number, sums }: UsageBatch): Promise<void> {
    const added = COUNTS.map((name) => sql.raw(`${name} = usage.${name} + excluded.${name}`));
    // Rows are locked in one order, so that two gateways cannot deadlock.
    await sql`
      with first_try as (
        insert into usage_writers (id, batch, seen_at) values (${writer}, ${number}, now())
        on conflict (id) do update set batch = excluded.batch, seen_at = excluded.seen_at
        where usage_writers.batch < excluded.batch
        returning id
      )
      insert into usage
      select given.* from first_try, json_populate_recordset(null::usage, ${JSON.stringify(sums.map(toRow))}::json) as given
      order by service_id, hour, key
      on conflict (service_id, hour, key) do update set ${sql.join(added)}, durations = array(
        select coalesce(kept, 0) + coalesce(more, 0)
        from unnest(usage.durations, excluded.durations) with ordinality as bucket (kept, more, place)
        order by place
      )`.execute(this.db);
  }

  /** A team reads only the hours in which the service was its own. */
  async ofService(
    caller: Caller,
    serviceId: string,
    { sinceMs, limit, cursor }: PageRequest & { sinceMs: number },
  ): Promise<Usage> {
    const since = firstHour(sinceMs);
    const offset = cursor ? readNumericCursor(cursor) : 0;
    const readable = sql`select *, json_build_array(caller_id, caller_name, capability)::text as item
      from usage where service_id = ${serviceId} and hour >= ${since}
        and ${ownedBy(caller)}`;

    const { rows } = await sql<ItemRow & { total: number }>`
      with readable as (${readable}), page as (
        select item, min(caller_name) as caller, min(capability) as capability, max(hour) as last_hour,
          ${SUMS}, count(*) over () as total
        from readable group by item
        order by sum(calls) desc, sum(refused) desc, item collate "C" offset ${offset} limit ${limit}
      ), latest as (
        select distinct on (item) item, teams from readable join page using (item) order by item, hour desc, key
      ), buckets as (
        select item, place - 1 as bucket, sum(count) as count
        from readable join page using (item), unnest(durations) with ordinality as bucket (count, place)
        where count > 0 group by item, place
      ), durations as (
        select item, json_agg(json_build_array(bucket, count)) as durations from buckets group by item
      )
      select * from page join latest using (item) left join durations using (item)
      order by calls desc, refused desc, item collate "C"`.execute(this.db);
    const end = offset + rows.length;
    const total = rows[0]?.total ?? 0;
    return {
      items: rows.map(toItem),
      total,
      nextCursor: end < total ? cursorAfter(end) : undefined,
      since: since.toISOString(),
      hours: await this.#hours(readable),
    };
  }

  /** The hosted services of the caller's teams, with or without calls. The items have no titles. */
  async byService(
    caller: Caller,
    { sinceMs, limit, cursor }: PageRequest & { sinceMs: number },
  ): Promise<UsageByService> {
    const since = firstHour(sinceMs);
    const offset = cursor ? readNumericCursor(cursor) : 0;
    const own = sql`select id, owner, health, ${sql.raw(IS_UNHEALTHY)} as unhealthy,
        drift is not null as awaits_review, quarantine is not null as quarantined
      from services where hosted and ${ownedBy(caller)}`;
    const readable = sql`select * from usage where hour >= ${since} and ${ownedBy(caller)}
      and service_id in (select id from (${own}) as own)`;
    const counts = COUNTS.map((name) => sql`coalesce(${sql.ref(name)}, 0) as ${sql.ref(name)}`);

    const { rows } = await sql<Omit<ServiceUsage, 'owner'> & { owner: string | null }>`
      select id, owner, health, awaits_review as "awaitsReview", quarantined, ${sql.join(counts)}
      from (${own}) as own left join (
        select service_id as id, ${SUMS} from (${readable}) as readable group by service_id
      ) as sums using (id)
      order by unhealthy desc, awaits_review desc, errors desc, calls desc, id collate "C"
      offset ${offset} limit ${limit}`.execute(this.db);
    const totals = await sql<Pick<UsageByService, 'total' | 'unhealthy' | 'awaitingReview'>>`
      select count(*) as total, count(*) filter (where unhealthy) as unhealthy,
        count(*) filter (where awaits_review) as "awaitingReview"
      from (${own}) as own`.execute(this.db);

    const end = offset + rows.length;
    const all = totals.rows[0]!;
    return {
      items: rows.map((row) => ({ ...row, owner: row.owner ?? undefined })),
      ...all,
      nextCursor: end < all.total ? cursorAfter(end) : undefined,
      since: since.toISOString(),
      hours: await this.#hours(readable),
    };
  }

  async #hours(readable: RawBuilder<unknown>): Promise<Usage['hours']> {
    const { rows } = await sql<UsageCounts & { hour: Date }>`
      select hour, ${SUMS} from (${readable}) as readable group by hour order by hour`.execute(
      this.db,
    );
    return rows.map(({ hour, ...counts }) => ({ hour: hour.toISOString(), ...counts }));
  }
}

function firstHour(sinceMs: number): Date {
  return new Date(Math.max(0, Math.floor((Date.now() - sinceMs) / HOUR_MS) * HOUR_MS));
}

function ownedBy({ role, teams }: Caller): RawBuilder<unknown> {
  return role === 'admin' ? sql`true` : among('owner', teams);
}

/** Past `most` rows, the oldest of the team that has the most go first. */
export async function pruneUsage(
  db: Db,
  { keptMs, most }: { keptMs: number; most: number },
): Promise<void> {
  const before = fromNow(-keptMs - HOUR_MS);
  await db.deleteFrom('usage').where('hour', '<', before).execute();
  await db.deleteFrom('usage_writers').where('seen_at', '<', before).execute();
  if (!(await db.selectFrom('usage').select('hour').offset(most).limit(1).executeTakeFirst()))
    return;
  // A tenth more than must go, so that the table is not sorted again every minute.
  await sql`
    delete from usage where (service_id, hour, key) in (
      select service_id, hour, key from usage
      order by row_number() over (partition by owner order by hour desc, calls desc), hour desc
      offset ${Math.ceil(most * 0.9)}
    )`.execute(db);
}

function toRow({
  serviceId,
  owner,
  hour,
  caller,
  capability,
  durations,
  ...counts
}: UsageSum): object {
  const short = (text: string): string => storable(text.slice(0, KEPT.characters));
  return {
    service_id: serviceId,
    hour: new Date(hour),
    key: hash(JSON.stringify([owner, caller.id, caller.name, caller.teams, capability])).slice(
      0,
      32,
    ),
    owner,
    caller_id: caller.id && storable(caller.id),
    caller_name: short(caller.name),
    teams: caller.teams.slice(0, KEPT.teams).map(short),
    capability: capability && short(capability),
    ...counts,
    durations: Array.from(durations, (count = 0) => count),
  };
}

function toItem(row: ItemRow): UsageItem {
  const { caller, teams, calls, errors, failures, cancelled, refused } = row;
  const durations: number[] = [];
  for (const [bucket, count] of row.durations ?? []) durations[bucket] = count;
  return {
    caller,
    teams,
    capability: row.capability ?? undefined,
    calls,
    errors,
    failures,
    cancelled,
    refused,
    p50Ms: percentileMs(durations, 0.5),
    p95Ms: percentileMs(durations, 0.95),
    lastHour: row.last_hour.toISOString(),
  };
}
