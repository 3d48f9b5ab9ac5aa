import { sql } from 'kysely';
import type { Write } from '../log/write';
import { removeServices } from '../services/service-rows';

export const NO_HOLD = { hold_since: null, hold_until: null, hold_total: null } as const;

/** A hold does not expire while its source fails, or cannot be read completely. */
const EXPIRED = sql<boolean>`hold_until <= now() and failures = 0 and not exists (
  select from services where source_id = sources.id and held and hold_unconfirmed
)`;

/** Makes the removal that was held. Gives how many services went, or undefined when no hold ended. */
export async function endHold(
  write: Write,
  sourceId: string,
  when: 'now' | 'if-expired',
): Promise<number | undefined> {
  const source = await write.tx
    .updateTable('sources')
    .set(NO_HOLD)
    .where('id', '=', sourceId)
    .where(when === 'now' ? sql<boolean>`hold_until is not null` : EXPIRED)
    .returning('id')
    .executeTakeFirst();
  if (!source) return undefined;

  const held = await write.tx
    .selectFrom('services')
    .select('id')
    .where('source_id', '=', sourceId)
    .where('held', '=', true)
    .where('pinned_revision', 'is', null)
    .execute();
  await removeServices(
    write,
    held.map(({ id }) => id),
  );
  await write.tx
    .updateTable('services')
    .set({ held: false })
    .where('source_id', '=', sourceId)
    .where('held', '=', true)
    .execute();
  return held.length;
}
