import { sql } from 'kysely';
import { CLAIMABLE } from './crawls/schedule';
import type { Db } from './schema/tables';
import { DELIVERY_IS_DUE } from './webhooks/deliveries';

export type WorkKind = 'hosted' | 'external' | 'probes' | 'deliveries';

/** Tells in one read which kinds of work are due, so that an idle crawler tries to claim none. */
export class DueWorkRepository {
  constructor(private readonly db: Db) {}

  async read(): Promise<Record<WorkKind, boolean>> {
    const { rows } = await sql<Record<WorkKind, boolean>>`select
      exists (select from sources where hosted and ${CLAIMABLE}) as hosted,
      exists (select from sources where not hosted and ${CLAIMABLE}) as external,
      exists (select from probes where hosted in (true, false) and due_at <= now()) as probes,
      exists (select from webhooks where ${DELIVERY_IS_DUE}) as deliveries`.execute(this.db);
    return rows[0] as Record<WorkKind, boolean>;
  }
}
