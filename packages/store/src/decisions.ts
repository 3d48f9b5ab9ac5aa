import type { Caller, Decision, KeptDecision, RouteRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { readCursor, toPage } from './page';
import type { Page, PageRequest } from './page';
import { batches, fromNow } from './schema/sql';
import type { Db, Row } from './schema/tables';

export interface DecisionMade {
  at: Date;
  caller: Caller;
  request: RouteRequest;
  decision: Decision;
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
        caller_name: caller.name,
        request: JSON.stringify(request),
        decision: JSON.stringify(decision),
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
    const rows = await query
      .selectAll()
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, (row) => row.id, toKeptDecision);
  }
}

/** A decision names whatever its maker could see, so a namesake with fewer teams may not read it. */
function readableBy({ name, role, teams }: Caller, keptMs: number): RawBuilder<boolean> {
  const kept = sql<boolean>`at > ${fromNow(-keptMs)}`;
  if (role === 'admin') return kept;
  return sql<boolean>`${kept} and caller_name = ${name} and caller ->> 'role' <> 'admin'
    and (caller -> 'teams')::jsonb <@ ${JSON.stringify(teams)}::jsonb`;
}

function toKeptDecision({ at, caller_name, request, decision }: Row<'decisions'>): KeptDecision {
  return { ...decision, at: at.toISOString(), caller: caller_name, request };
}
