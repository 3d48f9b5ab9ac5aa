import type { Change, WebhookKind } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { among } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import type { ForOwner } from '../schema/tables/activity-tables';

type Hook = Pick<Row<'webhooks'>, 'owner' | 'kinds'>;

/** What one webhook is told of one change. */
export interface Notice {
  change: Change;
  /** False when the webhook asks only for the lost needs. */
  isWanted: boolean;
  owner?: string;
  contact?: string;
  cause?: string;
  lostNeeds?: ForOwner['lostNeeds'];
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
  return changes.map((change) => {
    const row = bySequence.get(change.sequence);
    return {
      change,
      isWanted: wants(hook, change.kind),
      owner: row?.owner ?? undefined,
      contact: row?.contact ?? undefined,
      cause: row?.for_owner?.cause,
      lostNeeds: wants(hook, 'needs-lost') ? row?.for_owner?.lostNeeds : undefined,
    };
  });
}
