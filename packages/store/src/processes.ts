import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { FailingPart, Role } from '@waypost/runtime';
import { sql } from 'kysely';
import { SILENCE_MS } from './log/followers';
import { fromNow, NOW } from './schema/sql';
import type { Db } from './schema/tables';
import { isFirstReleaseRunning } from './unfinished-upgrade';

export const PROCESS_REPORT_MS = 2 * SECOND_MS;
/** A process that stops reporting is still listed for this long, since it may be hung. */
const SHOWN_SILENT_MS = 5 * MINUTE_MS;
/**
 * The prefix of the lease holder's name for a crawler that reports here. Crawlers of the first
 * release do not.
 */
export const REPORTING_HOLDER = 'reporting:';

export interface ProcessReport {
  /** Its host and port, so that a restarted process replaces its own row. */
  name: string;
  roles: Role[];
  failing: FailingPart[];
}

export interface ProcessState extends ProcessReport {
  seenAt: string;
  silent: boolean;
}

/** What each running process last said of itself. */
export class ProcessesRepository {
  constructor(private readonly db: Db) {}

  async report({ name, roles, failing }: ProcessReport): Promise<void> {
    const row = { roles: JSON.stringify(roles), failing: JSON.stringify(failing), seen_at: NOW };
    await this.db
      .insertInto('processes')
      .values({ name, ...row })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .execute();
  }

  async leave(name: string): Promise<void> {
    await this.db.deleteFrom('processes').where('name', '=', name).execute();
  }

  /** For an embedded server, which knows that no other process is left. */
  async clear(): Promise<void> {
    await this.db.deleteFrom('processes').execute();
  }

  async list(): Promise<ProcessState[]> {
    const rows = await this.db
      .selectFrom('processes')
      .selectAll()
      .select(sql<boolean>`seen_at < ${fromNow(-SILENCE_MS)}`.as('silent'))
      .where('seen_at', '>', fromNow(-SHOWN_SILENT_MS))
      .orderBy('name')
      .execute();
    return rows.map(({ seen_at, ...row }) => ({ ...row, seenAt: seen_at.toISOString() }));
  }

  isUpgradeUnfinished(): Promise<boolean> {
    return isFirstReleaseRunning(this.db);
  }

  /** Processes of the first release, in a rolling upgrade, show only as followers or by a lease. */
  async liveRoles(): Promise<Role[]> {
    const { rows } = await sql<{ role: Role }>`
      select json_array_elements_text(roles) as role from processes where seen_at >= ${fromNow(-SILENCE_MS)}
      union select role from followers where seen_at >= ${fromNow(-SILENCE_MS)}
      union select 'crawler' from leases
        where name = 'prune' and not starts_with(holder, ${REPORTING_HOLDER}) and until > ${fromNow(-SILENCE_MS)}`.execute(
      this.db,
    );
    return rows.map(({ role }) => role);
  }
}
