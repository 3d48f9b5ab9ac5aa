import type {
  Caller,
  LoadedConfig,
  NamedBy,
  ServiceDeclaration,
  SourceSpec,
  Visibility,
} from '@waypost/model';
import { mayDeclare } from '../authorize/access';
import {
  refused,
  refuseNonOwner,
  refuseOtherProvider,
  refuseTakenUpstream,
} from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import type { Rights } from '../authorize/rights';
import { UpstreamOwners } from '../authorize/upstream-owners';
import type { ServiceUpstreams } from '../authorize/upstream-owners';
import { isMarkProvider } from '../marks/admit-mark';
import { declareSource } from '../source';
import type { DeclaredService, DeclaredSource } from '../source';
import { refuseSize, TeamUsage } from './declaration-limits';
import { editsFor, keepOperatorAddress, toPlan } from './plan';
import type { Edits, PlannedChanges } from './plan';
import { refuseCredentials } from './secrets';
import { TeamApplies } from './team-applies';
import type { TeamApplyEdits, TeamApplyHistory } from './team-applies';
import { checkTeamFiles } from './team-files';
import type { ServiceInFile } from './team-files';
import { planToolsets } from './toolset-plan';
import type { DeclaredToolset, DesiredToolsets, ToolsetEdits } from './toolset-plan';

/** What is absent is left as it is. An owner's configuration covers only their teams' services. */
export type DesiredState = Partial<LoadedConfig> &
  Pick<LoadedConfig, 'services'> &
  DesiredToolsets & {
    /** For teams' files: services that are skipped, by name, each with the reason. */
    refusals?: ReadonlyMap<string, string>;
    /** The name of the team's file or folder that is applied. */
    from?: string;
  };

/** What planning needs from the store. */
export interface StoredState {
  sources: DeclaredSource[];
  toolsets: DeclaredToolset[];
  upstreams: ServiceUpstreams[];
  /** By source id, the team's file that last declared it. */
  teamFiles: ReadonlyMap<string, string>;
  /** The ids of the sources that an admin or the operator's file last declared. */
  byAdmin: ReadonlySet<string>;
  history: TeamApplyHistory;
  /** The teams that have a token. */
  tokenTeams: string[];
  /** The default that applies once the desired settings do. */
  defaultVisibility: Visibility;
  /** The top-level settings that differ from the desired ones. */
  changedSettings: string[];
  idOf: (source: SourceSpec) => string;
}

export interface Prepared {
  kind: 'prepared';
  plan: PlannedChanges;
  edits: Edits;
  toolsets: ToolsetEdits;
  teamApplies: Pick<TeamApplyEdits, 'saved' | 'ended'>;
  /** The services that are desired and allowed. */
  services: ServiceInFile[];
  /** Their ids, and those of the desired sources. */
  ids: string[];
}

/** Checks a configuration against its sender's rights, and finds what it changes. With `keepAll` it removes nothing. */
export function prepare(
  rights: Rights,
  desired: DesiredState,
  stored: StoredState,
  { keepAll } = { keepAll: false },
): Refusal | Prepared {
  const { caller } = rights;
  const byId = new Map(stored.sources.map((source) => [source.id, source]));
  const declare = <Spec extends SourceSpec>(spec: Spec, namedBy: NamedBy): DeclaredSource<Spec> => {
    const id = stored.idOf(spec);
    const source = declareSource(spec, { id, provider: 'file', namedBy });
    if (rights.kind === 'operator') return source;
    return keepOperatorAddress<Spec>({ ...source, namedBy: 'caller' }, byId.get(id));
  };
  const requested = desired.services.map(({ declaration, namedBy, file }) => ({
    ...declare({ kind: 'hosted', declaration }, namedBy),
    file,
  }));
  const external = (desired.sources ?? []).map((declaration) =>
    declare({ kind: 'external', declaration }, 'operator'),
  );

  const hosted = stored.sources
    .filter((source) => source.kind === 'hosted')
    .map((source) => {
      const file = stored.teamFiles.get(source.id);
      return { ...source, file, mayBeCentral: file !== undefined || stored.byAdmin.has(source.id) };
    });
  const applies = new TeamApplies('service', rights, desired, hosted, stored.history);
  const overridden = new Set<ServiceInFile>(requested.filter((one) => applies.isOverridden(one)));
  const checked =
    desired.teamFiles &&
    checkTeamFiles({
      files: desired.teamFiles,
      desired: requested,
      stored: hosted.map((one) => ({ ...one, file: applies.fileOf(one) })),
      overridden,
      covers: (name) => applies.covers(name),
      upstreams: stored.upstreams,
      knownTeams: new Set([
        ...stored.tokenTeams,
        ...hosted.flatMap(({ declaration }) => declaration.owner ?? []),
      ]),
      defaultVisibility: stored.defaultVisibility,
      refusals: desired.refusals,
      keepAll,
    });
  const services = (checked?.accepted ?? requested).filter((one) => !overridden.has(one));
  const all = [...services.map(({ file: _file, ...source }) => source), ...external];

  for (const source of all) {
    const refusal = refuseDeclaration(rights, source, byId.get(source.id));
    if (refusal) return refusal;
  }
  const settings = stored.changedSettings;
  if (settings.length > 0 && caller.role !== 'admin')
    return refused('forbidden', `Only an admin changes ${settings.join(', ')}`);

  const distinct = [...new Map(all.map((source) => [source.id, source])).values()];
  const inScope = (source: DeclaredSource): boolean =>
    mayDeclare(caller, source) &&
    (source.kind === 'hosted'
      ? applies.covers(source.declaration.name)
      : desired.sources !== undefined);
  const edits = editsFor(stored.sources, distinct, inScope, {
    kept: (id) => keepAll || checked?.kept.has(id) === true,
    replaced: checked?.replaced,
  });
  const refusal = refuseTeamEdits(caller, edits, hosted, stored.upstreams);
  if (refusal) return refusal;
  const toolsets = planToolsets(rights, desired, stored, { keepAll });
  if (toolsets.kind === 'refused') return toolsets;
  const plan = toPlan(edits, settings);
  plan.steps.push(...toolsets.steps);
  plan.massRemoval ||= toolsets.massRemoval;
  if (checked) plan.skipped = [...checked.skipped, ...toolsets.skipped];

  const removed = edits.removed.flatMap((source) => serviceOf(source)?.name ?? []);
  const both = [applies.edits(requested, services, removed), toolsets.teamApplies];
  const warnings = both.flatMap((each) => each.warnings);
  if (warnings.length > 0) plan.warnings = warnings;
  const teamApplies = {
    saved: both.flatMap(({ saved }) => saved),
    ended: both.flatMap(({ ended }) => ended),
  };
  const ids = distinct.map(({ id }) => id);
  return { kind: 'prepared', plan, edits, toolsets, teamApplies, services, ids };
}

function refuseDeclaration(
  { kind, caller }: Rights,
  source: DeclaredSource,
  stored?: DeclaredSource,
): Refusal | undefined {
  const isLimited = kind === 'caller' && source.kind === 'hosted';
  // An admin's file takes the name over, or a team's mark could block the whole configuration.
  const isMarked = stored && isMarkProvider(stored.provider) && caller.role !== 'admin';
  return (
    refuseNonOwner(caller, source) ??
    refuseNonOwner(caller, stored ?? source) ??
    (isMarked ? refuseOtherProvider(stored) : undefined) ??
    (isLimited ? refuseSize(source.declaration, serviceOf(stored)) : undefined) ??
    refuseCredentials(source)
  );
}

/** The rules on upstreams and team totals, which apply to owners and not to admins. */
function refuseTeamEdits(
  caller: Caller,
  { added, changed, removed }: Edits,
  hosted: DeclaredService[],
  upstreams: ServiceUpstreams[],
): Refusal | undefined {
  if (caller.role === 'admin') return undefined;
  const teams = new Set(caller.teams);
  const owners = new UpstreamOwners(upstreams);
  const usage = new TeamUsage();
  for (const { declaration } of hosted)
    if (teams.has(declaration.owner ?? '')) usage.count(declaration);
  for (const { kind, declaration } of removed) if (kind === 'hosted') usage.count(declaration, -1);

  for (const { before, after } of [
    ...changed,
    ...added.map((after) => ({ after, before: undefined })),
  ]) {
    if (after.kind !== 'hosted') continue;
    const refusal =
      refuseTakenUpstream(teams, after.declaration, owners) ??
      usage.admit(after.declaration, serviceOf(before));
    if (refusal) return refusal;
  }
  return undefined;
}

function serviceOf(source?: SourceSpec): ServiceDeclaration | undefined {
  return source?.kind === 'hosted' ? source.declaration : undefined;
}
