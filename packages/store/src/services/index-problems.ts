import type { Problem } from '@waypost/model';
import { sql } from 'kysely';
import type { Db } from '../schema/tables';
import { storable } from './content';

const MOST_SHOWN = 20;
const MESSAGE_LENGTH = 300;

/** For a query of `sources`: why the matchers could not index some of each source's services. */
export const INDEX_PROBLEMS = sql<Problem[]>`(
  select coalesce(json_agg(json_build_object(
    'severity', 'error', 'code', 'not-indexed', 'path', '',
    'message', 'The service ' || id || ' is left out of search and routing. ' || index_problem
  )), '[]')
  from (
    select id, index_problem from services
    where source_id = sources.id and index_problem is not null limit ${sql.lit(MOST_SHOWN)}
  ) as set_aside
)`;

/** What the matchers could not index. A problem ends by itself when its service's content changes. */
export class IndexProblems {
  constructor(private readonly db: Db) {}

  async serviceIds(): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      select id from services where index_problem is not null`.execute(this.db);
    return rows.map(({ id }) => id);
  }

  /** Without a message, the problem ends. Does nothing once the service is at another revision. */
  async set({ id, revision }: { id: string; revision: number }, message?: string): Promise<void> {
    const problem = message === undefined ? null : storable(message.slice(0, MESSAGE_LENGTH));
    await sql`
      update services set index_problem = ${problem}
      where id = ${id} and revision = ${revision} and index_problem is distinct from ${problem}`.execute(
      this.db,
    );
  }
}
