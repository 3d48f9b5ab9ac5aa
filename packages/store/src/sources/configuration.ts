import { UpstreamClaims } from '@waypost/catalog';
import type { Caller, LoadedConfig, Settings } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { readSettings, writeSettings } from '../settings';
import { AppliedFiles } from './applied-files';
import { readClaimants, resetClaims } from './claims';
import { crawlSoon } from './due';
import type { Edits, Plan } from './plan';
import { FILE, prepare } from './prepare';
import type { Prepared, Wanted } from './prepare';
import type { Refusal } from './refusals';
import {
  addSources,
  editSources,
  followSettings,
  hostedSourceId,
  markByAdmin,
  removeSources,
} from './source-rows';

export { FILE, type Wanted } from './prepare';

export type Planned = Refusal | { kind: 'planned'; plan: Plan };
export type Applied = Refusal | { kind: 'applied' | 'unconfirmed'; plan: Plan };

export type FileApplied =
  | Refusal
  | { kind: 'superseded'; fileId: string }
  /** `held` is how many services and sources stay, though the file no longer names them. */
  | { kind: 'applied'; fileId: string; plan: Plan; held: number };

export interface FileOptions {
  /** Tells this process from the other gateways. */
  gateway: string;
  /** `edited` is for a file that changed while its gateway ran, and `alone` for an embedded server. */
  occasion: 'start' | 'edited' | 'alone';
}

/** A mass removal this small goes ahead unasked if something is added in its place. */
const MOST_REPLACED = 5;

/** Applies a whole configuration, from `serve` (as `FILE`) or from `apply`. */
export class ConfigurationRepository {
  readonly files: AppliedFiles;

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {
    this.files = new AppliedFiles(db, box);
  }

  async plan(caller: Caller, wanted: Wanted): Promise<Planned> {
    const prepared = await prepare(this.db, this.box, caller, wanted);
    return 'kind' in prepared ? prepared : { kind: 'planned', plan: prepared.plan };
  }

  /**
   * All or nothing, but for what the plan says is skipped. A mass removal is `unconfirmed`, and not
   * made, unless it is allowed.
   */
  apply(
    caller: Caller,
    wanted: Wanted,
    { allowMassRemoval }: { allowMassRemoval: boolean },
  ): Promise<Applied> {
    return write(this.db, caller.name, async (current) => {
      await takeLock(current.tx, 'declarations');
      const prepared = await prepare(current.tx, this.box, caller, wanted);
      if ('kind' in prepared) return prepared;
      const { plan } = prepared;
      if (plan.massRemoval && !allowMassRemoval) return { kind: 'unconfirmed', plan };
      await this.#carryOut(current, caller, wanted, prepared);
      return { kind: 'applied', plan };
    });
  }

  /** Nobody is there to confirm a mass removal, so that is held, and the rest is applied. */
  applyFile(config: LoadedConfig, { gateway, occasion }: FileOptions): Promise<FileApplied> {
    return write(this.db, FILE.name, async (current) => {
      const { tx } = current;
      await takeLock(tx, 'declarations');
      const files = new AppliedFiles(tx, this.box);
      const standing = occasion === 'start' ? await files.standing(config, gateway) : undefined;
      if (standing?.superseded) {
        await files.hold(gateway, standing.id);
        return { kind: 'superseded', fileId: standing.id };
      }

      const whole = await prepare(tx, this.box, FILE, config);
      if ('kind' in whole) return whole;
      const held = isHeld(whole.edits, occasion) ? whole.edits.removed.map(({ id }) => id) : [];
      const prepared =
        held.length > 0 ? await prepare(tx, this.box, FILE, config, { keepAll: true }) : whole;
      if ('kind' in prepared) return prepared;

      await tx
        .updateTable('sources')
        .set({ removal_held: true })
        .where(among('id', held))
        .execute();
      await this.#carryOut(current, FILE, config, prepared);
      const fileId = await files.record(config, occasion !== 'start');
      await files.hold(gateway, fileId);
      return { kind: 'applied', fileId, plan: prepared.plan, held: held.length };
    });
  }

  async #carryOut(
    current: Write,
    caller: Caller,
    wanted: Wanted,
    prepared: Prepared,
  ): Promise<void> {
    const { plan, edits } = prepared;
    const settings = wanted.settings ?? (await requireSettings(current));
    await removeSources(
      current,
      edits.removed.map(({ id }) => id),
    );
    await editSources(
      current,
      this.box,
      settings,
      edits.changed.map(({ after }) => after),
    );
    if (plan.settings.length > 0) {
      await writeSettings(current.tx, this.box, settings, wanted.signingKeys);
      await followSettings(current, settings);
    }
    await addSources(current, this.box, settings, edits.added);
    const edited = [...edits.added, ...edits.changed.map(({ after }) => after)].map(({ id }) => id);
    await markByAdmin(current.tx, edited, caller.role === 'admin' && !wanted.teamFiles);
    await markNamed(current.tx, prepared, wanted.settings !== undefined);

    const displaced = new UpstreamClaims(await readClaimants(current.tx)).displaced();
    if (displaced.length > 0) await crawlSoon(current, displaced.map(hostedSourceId));
    await resetClaims(current.tx);
  }
}

function isHeld(
  { massRemoval, removed, added }: Edits,
  occasion: FileOptions['occasion'],
): boolean {
  const isReplacement = added.length > 0 || occasion === 'edited';
  return massRemoval && (removed.length > MOST_REPLACED || !isReplacement);
}

/**
 * Records which team's file each service is in, and ends the hold on what is named again. Only a
 * whole configuration shows that a service is in no team's file.
 */
async function markNamed(tx: Db, { services, ids }: Prepared, isWhole: boolean): Promise<void> {
  const known = services.filter(({ file }) => isWhole || file !== undefined);
  await sql`
    update sources set team_file = given.file
    from unnest(${known.map(({ id }) => id)}::text[], ${known.map(({ file }) => file ?? null)}::text[])
      as given (id, file)
    where sources.id = given.id and team_file is distinct from given.file`.execute(tx);
  await tx
    .updateTable('sources')
    .set({ removal_held: false })
    .where('removal_held', '=', true)
    .where(among('id', ids))
    .execute();
}

export async function requireSettings({ tx }: Write): Promise<Settings> {
  const settings = await readSettings(tx);
  if (!settings) throw new Error('No configuration has been applied to this store yet');
  return settings;
}
