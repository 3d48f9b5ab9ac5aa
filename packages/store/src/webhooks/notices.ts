import type { Change, WebhookKind } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { among } from '../schema/sql';
import type { Db, Row } from '../schema/tables';

const LONGEST_NEED = 500;

type Hook = Pick<Row<'webhooks'>, 'owner' | 'kinds'>;

/** What one webhook is told of one change. */
export interface Notice {
  change: Change;
  /** False when the webhook asks only for the lost needs. */
  isWanted: boolean;
  owner?: string;
  contact?: string;
  cause?: string;
  lostNeeds?: {
    count: number;
    capabilities: string[];
    /** Of the lessons that the webhook's own team taught. */
    needs: string[];
  };
}

function wants({ kinds }: Hook, kind: WebhookKind): boolean {
  return kinds?.includes(kind) ?? true;
}

/** A condition on `changes`. */
export function wantedBy(hook: Hook): RawBuilder<boolean> {
  const ofTeam = hook.owner === null ? sql`true` : sql`owner = ${hook.owner}`;
  const ofKind = hook.kinds ? among('kind', hook.kinds) : sql`true`;
  const losesNeeds = sql`${wants(hook, 'needs-lost')}::boolean and kind <> 'health' and for_owner is not null`;
  return sql<boolean>`${ofTeam} and (${ofKind} or ${losesNeeds})`;
}

export async function readNotices(db: Db, hook: Hook, changes: Change[]): Promise<Notice[]> {
  if (changes.length === 0) return [];
  const rows = await db
    .selectFrom('changes')
    .select(['sequence', 'owner', 'for_owner'])
    .select(
      sql<string | null>`(
        select contact from services join sources on sources.id = source_id
        where services.id = service_id and sources.owner is not distinct from changes.owner
      )`.as('contact'),
    )
    .where(sql<boolean>`sequence = any(${changes.map(({ sequence }) => sequence)}::bigint[])`)
    // Again, in case a restore has given these numbers to other changes.
    .where(wantedBy(hook))
    .execute();
  const bySequence = new Map(rows.map((row) => [row.sequence, row]));
  const needs = await readNeeds(
    db,
    hook,
    rows.flatMap(({ for_owner }) => for_owner?.lostNeeds?.lessonIds ?? []),
  );

  return changes.map((change) => {
    const row = bySequence.get(change.sequence);
    const lost = wants(hook, 'needs-lost') ? row?.for_owner?.lostNeeds : undefined;
    return {
      change,
      isWanted: wants(hook, change.kind),
      owner: row?.owner ?? undefined,
      contact: row?.contact ?? undefined,
      cause: row?.for_owner?.cause,
      lostNeeds: lost && {
        count: lost.count,
        capabilities: lost.capabilities,
        needs: lost.lessonIds.flatMap((id) => needs.get(id) ?? []),
      },
    };
  });
}

/** By lesson. A need is as private as its lesson, so only a team's own go to its webhook. */
async function readNeeds(db: Db, { owner }: Hook, ids: string[]): Promise<Map<string, string>> {
  if (owner === null || ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('lessons')
    .select(['id', 'need'])
    .where(among('id', ids))
    .where('team', '=', owner)
    .execute();
  return new Map(rows.map(({ id, need }) => [id, need.slice(0, LONGEST_NEED)]));
}
