import type { BadMark, Caller, MarkProvider, Page, Workload } from '@waypost/model';
import { sql } from 'kysely';
import { readCursor, toPage } from '../page';
import type { PageRequest } from '../page';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';

const PLACE = sql<string>`(provider || ' ' || left(workload, 300)) collate "C"`;

/** Replaces what is stored for these workloads. A problem that stays keeps its time. */
export async function saveBadMarks(
  tx: Db,
  provider: MarkProvider,
  workloads: Pick<Workload, 'id' | 'owner' | 'problems'>[],
): Promise<void> {
  const good = workloads.filter(({ problems }) => problems.length === 0).map(({ id }) => id);
  await tx
    .deleteFrom('bad_marks')
    .where('provider', '=', provider)
    .where(among('workload', good))
    .execute();

  const bad = workloads.filter(({ problems }) => problems.length > 0);
  if (bad.length === 0) return;
  await sql`
    insert into bad_marks (provider, workload, owner, problems)
    select ${provider}, workload, owner, problems::json from unnest(
      ${bad.map(({ id }) => id)}::text[],
      ${bad.map(({ owner }) => owner ?? null)}::text[],
      ${bad.map(({ problems }) => JSON.stringify(problems))}::text[]
    ) as given (workload, owner, problems)
    on conflict (provider, workload) do update set owner = excluded.owner, problems = excluded.problems, since = now()
    where (bad_marks.owner, bad_marks.problems::text) is distinct from (excluded.owner, excluded.problems::text)`.execute(
    tx,
  );
}

export async function listBadMarks(
  db: Db,
  caller: Caller,
  { limit, cursor }: PageRequest,
): Promise<Page<BadMark>> {
  const query = db
    .selectFrom('bad_marks')
    .$if(caller.role !== 'admin', (all) => all.where(among('owner', caller.teams)));
  const { total } = await query.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const rows = await query
    .selectAll()
    .select([
      PLACE.as('place'),
      sql<string | null>`(
        select address from sources where managed_by = provider and workload = bad_marks.workload
      )`.as('service'),
    ])
    .where(PLACE, '>', cursor ? readCursor(cursor) : '')
    .orderBy(PLACE)
    .limit(limit + 1)
    .execute();
  return toPage(
    rows,
    { limit, total },
    ({ place }) => place,
    ({ provider, workload, owner, service, problems, since }) => ({
      provider,
      workload,
      owner: owner ?? undefined,
      service: service ?? undefined,
      problems,
      since: since.toISOString(),
    }),
  );
}
