import { sql } from 'kysely';
import { fromNow } from './schema/sql';
import type { Db } from './schema/tables';

/** Lets one process of a cluster do a job at a time. A holder that dies frees it by expiry. */
export class LeasesRepository {
  constructor(private readonly db: Db) {}

  /** Takes or renews it. False while another has it. */
  async take(name: string, holder: string, forMs: number): Promise<boolean> {
    const lease = { holder, until: fromNow(forMs) };
    const taken = await this.db
      .insertInto('leases')
      .values({ name, ...lease })
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet(lease)
          .where(sql<boolean>`leases.holder = ${holder} or leases.until < now()`),
      )
      .returning('name')
      .executeTakeFirst();
    return taken !== undefined;
  }

  /**
   * For a job with many parts: takes the first `most` of these that nobody has, and gives them.
   * Two who ask at the same moment may get fewer, but never the same one.
   */
  async takeParts(
    job: string,
    parts: string[],
    { holder, forMs, most }: { holder: string; forMs: number; most: number },
  ): Promise<string[]> {
    const prefix = `${job} `;
    await sql`
      delete from leases where name in (
        select name from leases where starts_with(name, ${prefix}) and until < now()
        for update skip locked
      )`.execute(this.db);
    // Rows are inserted in one order for all, or two takers could deadlock.
    const { rows } = await sql<{ name: string }>`
      insert into leases (name, holder, until)
      select name, ${holder}, ${fromNow(forMs)} from (
        select ${prefix}::text || part as name
        from unnest(${parts}::text[]) with ordinality as wanted (part, place)
        where not exists (select from leases where name = ${prefix}::text || part)
        order by place limit ${most}
      ) as free
      order by name
      on conflict do nothing
      returning name`.execute(this.db);
    return rows.map(({ name }) => name.slice(prefix.length));
  }

  async releaseAll(holder: string): Promise<void> {
    await this.db.deleteFrom('leases').where('holder', '=', holder).execute();
  }

  async release(name: string, holder: string): Promise<void> {
    await this.db
      .deleteFrom('leases')
      .where('name', '=', name)
      .where('holder', '=', holder)
      .execute();
  }
}
