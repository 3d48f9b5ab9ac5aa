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

  async release(name: string, holder: string): Promise<void> {
    await this.db
      .deleteFrom('leases')
      .where('name', '=', name)
      .where('holder', '=', holder)
      .execute();
  }
}
