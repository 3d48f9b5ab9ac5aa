import { randomUUID } from 'node:crypto';
import { durationMs, sameJson } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { sql } from 'kysely';
import { ScheduleRepository } from '../crawls/schedule';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { ProcessesRepository } from '../processes';
import { takeLock } from '../schema/locks';
import { among } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { requireSettings } from '../settings/settings';
import { applySettingsToSources } from '../sources/source-rows';
import { carryOver, readCarriedOver } from './carry-over';
import { dump } from './dump';
import { load } from './load';

export type RestoreOutcome =
  /** The store contains something that was made through the API, and that the restore would lose. */
  | { kind: 'not-empty' }
  | { kind: 'restored'; sources: number; services: number; unreadableSecrets: number };

type OperatorSource = Pick<Row<'sources'>, 'id' | 'declaration'>;

/** Moves the whole store between servers, embedded or not. Secrets travel as ciphertext. */
export class BackupsRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  dump(output: (text: string) => Promise<void>): Promise<void> {
    return dump(this.db, this.box, output);
  }

  /**
   * All or nothing; a faulty backup throws `BadBackupError`. Settings that the store already has
   * stay, since they are its operator's file. `open` may be called again if the transaction is retried.
   */
  restore(
    caller: Caller,
    open: () => AsyncIterable<string>,
    { replace }: { replace: boolean },
  ): Promise<RestoreOutcome> {
    return write(this.db, caller, async (current) => {
      const { tx } = current;
      await takeLock(tx, 'declarations');
      if (!replace && (await hasApiData(tx))) return { kind: 'not-empty' };
      const settings = await tx.selectFrom('settings').selectAll().executeTakeFirst();
      const operators = await selectOperatorSources(tx);
      const retention = settings && (await requireSettings(current)).retention;
      const carried = await readCarriedOver(tx);
      const processes = (await new ProcessesRepository(tx).list()).filter(({ silent }) => !silent);

      const sameKey = await load(tx, this.box, open());
      await carryOver(tx, carried, retention ? durationMs(retention.changes) : 0);
      for (const running of processes) await new ProcessesRepository(tx).report(running);
      if (!sameKey) await demoteOperatorSources(current, operators);
      if (settings) {
        await tx.deleteFrom('settings').execute();
        await tx
          .insertInto('settings')
          .values({
            ...settings,
            version: settings.version + 1,
            value: JSON.stringify(settings.value),
          })
          .execute();
      }
      await tx.updateTable('log').set({ epoch: randomUUID() }).execute();
      await new ScheduleRepository(tx, this.box).releaseAll();
      await applySettingsToSources(current, await requireSettings(current));

      const { rows } = await sql<{ sources: number; services: number; secrets: number }>`select
        (select count(*) from sources where not hosted) as sources,
        (select count(*) from services) as services,
        (select count(sealed) from sources) + (select count(*) from webhooks)
          + (select count(*) from secrets) as secrets`.execute(tx);
      const { sources = 0, services = 0, secrets = 0 } = rows[0] ?? {};
      current.audit('backup.restored', 'store', {
        details: { sources, services, replace, sameKey },
      });
      return { kind: 'restored', sources, services, unreadableSecrets: sameKey ? 0 : secrets };
    });
  }
}

async function hasApiData(tx: Db): Promise<boolean> {
  const { rows } = await sql`
    (select from sources where managed_by = 'api' limit 1) union all (select from tokens limit 1)
    union all (select from webhooks limit 1) union all (select from blocks limit 1)
    union all (select from lessons limit 1) union all (select from secrets limit 1)
    union all (select from team_applies limit 1)`.execute(tx);
  return rows.length > 0;
}

function selectOperatorSources(tx: Db): Promise<OperatorSource[]> {
  return tx
    .selectFrom('sources')
    .select(['id', 'declaration'])
    .where('named_by', '=', 'operator')
    .execute();
}

/**
 * Anyone can write a backup under another key, so it must not grant the operator's right to private
 * addresses.
 */
async function demoteOperatorSources({ tx }: Write, operators: OperatorSource[]): Promise<void> {
  const known = new Map(operators.map(({ id, declaration }) => [id, declaration]));
  const unverified = (await selectOperatorSources(tx)).filter(
    ({ id, declaration }) => !sameJson(known.get(id), declaration),
  );
  await tx
    .updateTable('sources')
    .set({ named_by: 'caller' })
    .where(
      among(
        'id',
        unverified.map(({ id }) => id),
      ),
    )
    .execute();
  // These name upstreams too. The crawls that follow render them again.
  await tx.deleteFrom('hostings').execute();
}
