import { CALL_FAILURES_KEPT_MS, MAX_FAILING_CALLERS } from '@waypost/catalog';
import type { CallFailures } from '@waypost/catalog';
import { SECOND_MS } from '@waypost/model';
import type { CallProtocol } from '@waypost/model';
import { sql } from 'kysely';
import type { Database } from '../database';
import { CHANNELS } from '../log/write';
import { takeLock } from '../schema/locks';
import { among, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';

/** However many calls fail, they prompt no more than one probe in this time. */
const PROMPTED_PROBE_GAP_MS = 2 * SECOND_MS;

export interface CalledInterface {
  serviceId: string;
  protocol: CallProtocol;
}

export interface CallerFailures extends CalledInterface, CallFailures {
  /** A digest, since an anonymous caller is known by its address. */
  callerKey: string;
}

/** What calls have shown of the health of hosted services, shared among the gateways. */
export class CallHealthRepository {
  constructor(
    private readonly db: Db,
    private readonly database: Pick<Database, 'listen'>,
  ) {}

  /** Forgets the failures of `recovered`, adds `failed`, and makes the probes of those due. */
  async report(recovered: CalledInterface[], failed: CallerFailures[]): Promise<void> {
    await this.db.transaction().execute(async (tx) => {
      await takeLock(tx, 'callFailures');
      await sql`
        delete from call_failures where at < ${fromNow(-CALL_FAILURES_KEPT_MS)}
          or service_id || ' ' || protocol = any(${recovered.map((each) => `${each.serviceId} ${each.protocol}`)}::text[])`.execute(
        tx,
      );
      await sql`select pg_notify(${CHANNELS.callFailures}, '')`.execute(tx);
      if (failed.length === 0) return;
      await sql`
        insert into call_failures
        select *, now() from json_to_recordset(${JSON.stringify(failed)}::json) as given (
          "serviceId" text, protocol text, "callerKey" text, "signedIn" boolean, failures integer, unavailable integer
        )
        on conflict (service_id, protocol, caller_key) do update set at = excluded.at,
          failures = least(call_failures.failures + excluded.failures, 1000000),
          unavailable = least(call_failures.unavailable + excluded.unavailable, 1000000)`.execute(
        tx,
      );
      await sql`
        delete from call_failures where (service_id, protocol, caller_key) in (
          select service_id, protocol, caller_key from (
            select *, row_number() over (partition by service_id, protocol order by signed_in desc, at desc) as place
            from call_failures
          ) as ranked where place > ${MAX_FAILING_CALLERS}
        )`.execute(tx);
      await probeSoon(
        tx,
        failed.map(({ serviceId }) => serviceId),
      );
    });
  }

  /** Each with the time for which it still counts. */
  async failures(): Promise<(CallerFailures & { leftMs: number })[]> {
    const oldest = fromNow(-CALL_FAILURES_KEPT_MS);
    const { rows } = await sql<CallerFailures & { leftMs: number }>`
      select service_id as "serviceId", protocol, caller_key as "callerKey", signed_in as "signedIn",
        failures, unavailable, (extract(epoch from at - (${oldest})) * 1000)::float8 as "leftMs"
      from call_failures where at > ${oldest}`.execute(this.db);
    return rows;
  }

  /** A hint to read `failures` again. Gives the function that stops listening. */
  onReport(listener: () => void): Promise<() => Promise<void>> {
    return this.database.listen(CHANNELS.callFailures, listener);
  }

  /**
   * Takes services all of whose interfaces answered a call well, at most `agoMs` ago. One that is up
   * has its next probe put off as if that call had been one. Any other is probed now.
   */
  async standInForProbes(answered: { serviceId: string; agoMs: number }[]): Promise<void> {
    const ids = answered.map(({ serviceId }) => serviceId);
    await sql`
      with idle as (
        select service_id from probes where ${among('service_id', ids)} and claim is null for update skip locked
      )
      update probes set due_at = case
        when services.health in ('down', 'wrong-protocol') then ${SOON}
        when services.health = 'unknown' or suspects::text <> '[]' then probes.due_at
        else greatest(probes.due_at, now() + (probe_every_ms - ago_ms) * interval '1 millisecond') end
      from idle
        join unnest(${ids}::text[], ${answered.map(({ agoMs }) => agoMs)}::float8[]) as given (service_id, ago_ms)
          using (service_id)
        join services on services.id = idle.service_id
        join sources on sources.id = services.source_id
      where probes.service_id = idle.service_id and not exists (
        select from call_failures where service_id = idle.service_id and at > ${fromNow(-CALL_FAILURES_KEPT_MS)}
      )`.execute(this.db);
  }
}

const SOON = sql`least(probes.due_at, greatest(now(), probed_at + ${sql.lit(PROMPTED_PROBE_GAP_MS)} * interval '1 millisecond'))`;

/** A probe that is under way, or whose row a crawl is writing, is left alone. */
async function probeSoon(tx: Db, serviceIds: string[]): Promise<void> {
  await sql`
    update probes set due_at = ${SOON} where service_id in (
      select service_id from probes where ${among('service_id', serviceIds)} and claim is null for update skip locked
    )`.execute(tx);
}
