import { mayManage, refused } from '@waypost/catalog';
import type { Refusal } from '@waypost/catalog';
import { markProviderSchema, SECOND_MS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { sql } from 'kysely';
import { among, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';

/** Whoever waits for a name must not get it while its team merely deploys again. */
export const NAME_KEPT_MS = 30 * SECOND_MS;

/** For new names: refuses one that a provider has just removed from another team. */
export async function refuseKeptNames(
  tx: Db,
  caller: Caller,
  names: string[],
): Promise<Refusal | undefined> {
  if (caller.role === 'admin' || names.length === 0) return undefined;
  const lastActor = sql`(select actor from changes where changes.service_id = tombstones.service_id order by sequence desc limit 1)`;
  const former = await tx
    .selectFrom('tombstones')
    .select(['service_id', 'owner'])
    .where(among('service_id', names))
    .where('removed_at', '>', fromNow(-NAME_KEPT_MS))
    .where(lastActor, 'in', markProviderSchema.options)
    .execute();
  const kept = former.find(({ owner }) => !mayManage(caller, { owner: owner ?? undefined }));
  return kept && refused('forbidden', `The name "${kept.service_id}" is in use by another team`);
}
