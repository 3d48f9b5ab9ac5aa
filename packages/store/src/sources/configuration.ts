import {
  addressOf,
  mustHoldRemoval,
  OPERATOR,
  prepare,
  textKey,
  UpstreamOwners,
} from '@waypost/catalog';
import type {
  DesiredState,
  PlannedChanges,
  Prepared,
  Refusal,
  Rights,
  StoredState,
  TeamApply,
} from '@waypost/catalog';
import type { Caller, LoadedConfig } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import {
  auditSettings,
  changedSettings,
  readSettings,
  requireSettings,
  writeSettings,
} from '../settings/settings';
import { editToolsets, readToolsets } from '../toolsets/toolset-rows';
import { AppliedFiles } from './applied-files';
import { crawlSoon } from './due';
import { refuseKeptNames } from './kept-names';
import {
  addSources,
  applySettingsToSources,
  editSources,
  hostedSourceId,
  markByAdmin,
  readDeclared,
  removeSources,
  sourceIdOf,
} from './source-rows';
import { editTeamApplies, readTeamApplies, textDigest } from './team-applies';
import { invalidateUpstreams, readServiceUpstreams } from './upstreams';

export type PlanOutcome = Refusal | { kind: 'planned'; plan: PlannedChanges };
export type ApplyOutcome = Refusal | { kind: 'applied' | 'unconfirmed'; plan: PlannedChanges };

export type FileOutcome =
  | Refusal
  | { kind: 'superseded'; fileId: string }
  /** `held` is how many services, sources and toolsets stay, though the file no longer names them. */
  | { kind: 'applied'; fileId: string; plan: PlannedChanges; held: number };

export interface FileOptions {
  /** Tells this process from the other gateways. */
  gateway: string;
  /** `edited` is for a file that changed while its gateway ran, and `alone` for an embedded server. */
  occasion: 'start' | 'edited' | 'alone';
}

/** Applies a whole configuration, from `serve` (as `OPERATOR`) or from `apply`. */
export class ConfigurationRepository {
  readonly files: AppliedFiles;

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {
    this.files = new AppliedFiles(db, box);
  }

  async plan(rights: Rights, desired: DesiredState): Promise<PlanOutcome> {
    const prepared = prepare(rights, desired, await readStoredState(this.db, this.box, desired));
    return prepared.kind === 'refused' ? prepared : { kind: 'planned', plan: prepared.plan };
  }

  /**
   * All or nothing, but for what the plan says is skipped. A mass removal is `unconfirmed`, and not
   * made, unless it is allowed.
   */
  apply(
    rights: Rights,
    desired: DesiredState,
    { allowMassRemoval }: { allowMassRemoval: boolean },
  ): Promise<ApplyOutcome> {
    const { caller } = rights;
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'declarations');
      const prepared = prepare(
        rights,
        desired,
        await readStoredState(current.tx, this.box, desired),
      );
      if (prepared.kind === 'refused') return prepared;
      const { plan, edits } = prepared;
      const kept = await refuseKeptNames(current.tx, caller, edits.added.map(addressOf));
      if (kept) return kept;
      if (plan.massRemoval && !allowMassRemoval) return { kind: 'unconfirmed', plan };
      await this.#applyEdits(current, caller, desired, prepared);
      return { kind: 'applied', plan };
    });
  }

  /** Nobody is there to confirm a mass removal, so that is held, and the rest is applied. */
  applyFile(config: LoadedConfig, { gateway, occasion }: FileOptions): Promise<FileOutcome> {
    return write(this.db, OPERATOR.caller.name, async (current) => {
      const { tx } = current;
      await takeLock(tx, 'declarations');
      const files = new AppliedFiles(tx, this.box);
      const status = occasion === 'start' ? await files.status(config, gateway) : undefined;
      if (status?.superseded) {
        await files.renewLease(gateway, status.id);
        return { kind: 'superseded', fileId: status.id };
      }

      const stored = await readStoredState(tx, this.box, config);
      const whole = prepare(OPERATOR, config, stored);
      if (whole.kind === 'refused') return whole;
      const { edits, toolsets } = whole;
      const isHeld = [edits, { ...toolsets, added: toolsets.saved }].some((each) =>
        mustHoldRemoval(each, occasion === 'edited'),
      );
      const heldIds = isHeld ? edits.removed.map(({ id }) => id) : [];
      const prepared = isHeld ? prepare(OPERATOR, config, stored, { keepAll: true }) : whole;
      if (prepared.kind === 'refused') return prepared;

      await tx
        .updateTable('sources')
        .set({ removal_held: true })
        .where(among('id', heldIds))
        .execute();
      await this.#applyEdits(current, OPERATOR.caller, config, prepared);
      const fileId = await files.record(config, occasion !== 'start');
      await files.renewLease(gateway, fileId);
      const held = isHeld ? edits.removed.length + toolsets.removed.length : 0;
      return { kind: 'applied', fileId, plan: prepared.plan, held };
    });
  }

  async #applyEdits(
    current: Write,
    caller: Caller,
    desired: DesiredState,
    prepared: Prepared,
  ): Promise<void> {
    const { plan, edits } = prepared;
    const settings = desired.settings ?? (await requireSettings(current, this.box));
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
      await auditSettings(current, this.box, settings, plan.settings);
      await writeSettings(current.tx, this.box, settings, desired.signingKeys);
      await applySettingsToSources(current, settings);
    }
    await addSources(current, this.box, settings, edits.added);
    const edited = [...edits.added, ...edits.changed.map(({ after }) => after)].map(({ id }) => id);
    await markByAdmin(current.tx, edited, caller.role === 'admin' && !desired.teamFiles);
    await editToolsets(current, prepared.toolsets);
    const applies = await editTeamApplies(current.tx, prepared.teamApplies);
    if (caller.role !== 'admin') auditUnchanged(current, applies, desired, plan);
    await recordDeclaredIn(current.tx, prepared, desired.settings !== undefined);

    const conflicting = new UpstreamOwners(await readServiceUpstreams(current.tx)).conflicting();
    if (conflicting.length > 0) await crawlSoon(current, conflicting.map(hostedSourceId));
    await invalidateUpstreams(current.tx);
  }
}

/** A team's apply of the text that is stored changes only who has the last word on it. */
function auditUnchanged(
  current: Write,
  applies: TeamApply[],
  { services, toolsets = [] }: DesiredState,
  { steps }: PlannedChanges,
): void {
  const audited = new Set(steps.map(({ subject, name }) => `${subject} ${name}`));
  const owners = new Map([
    ...services.map(
      ({ declaration: { name, owner } }) => [textKey('service', name), owner] as const,
    ),
    ...toolsets.map(
      ({ declaration: { name, owner } }) => [textKey('toolset', name), owner] as const,
    ),
  ]);
  for (const { subject, name, from, file } of applies) {
    if (audited.has(`${subject} ${name}`)) continue;
    const owner = owners.get(textKey(subject, name));
    current.audit(`${subject}.changed`, name, {
      owner,
      details: { appliedByTeam: true, from, file },
    });
  }
}

/**
 * Records which team's file each service is in, and ends the hold on what is named again. Only a
 * whole configuration shows that a service is in no team's file.
 */
async function recordDeclaredIn(
  tx: Db,
  { services, ids }: Prepared,
  isWhole: boolean,
): Promise<void> {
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

async function readStoredState(
  db: Db,
  box: SecretBox,
  desired: DesiredState,
): Promise<StoredState> {
  const sources = await readDeclared(db, box);
  const inFiles = await db
    .selectFrom('sources')
    .select(['id', 'team_file'])
    .where('team_file', 'is not', null)
    .$narrowType<{ team_file: string }>()
    .execute();
  const byAdmin = await db
    .selectFrom('sources')
    .select('id')
    .where('by_admin', '=', true)
    .execute();
  const tokens = await db.selectFrom('tokens').select('teams').execute();
  const settings = desired.settings ?? (await readSettings(db));
  return {
    sources,
    toolsets: (await readToolsets(db)).map(({ declaration, provider, file }) => ({
      declaration,
      provider,
      file,
    })),
    upstreams: await readServiceUpstreams(db),
    teamFiles: new Map(inFiles.map(({ id, team_file }) => [id, team_file])),
    byAdmin: new Set(byAdmin.map(({ id }) => id)),
    history: {
      applies: await readTeamApplies(db),
      served: await new AppliedFiles(db, box).currentTexts(),
      digestOf: textDigest,
    },
    tokenTeams: tokens.flatMap(({ teams }) => teams),
    defaultVisibility: settings?.defaults.visibility ?? 'public',
    changedSettings: await changedSettings(db, box, desired),
    idOf: sourceIdOf,
  };
}
