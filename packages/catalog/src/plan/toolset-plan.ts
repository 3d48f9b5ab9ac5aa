import { sameJson } from '@waypost/model';
import type {
  Caller,
  Plan,
  PlanStep,
  Provider,
  TeamFileInfo,
  ToolsetDeclaration,
  ToolsetInFile,
} from '@waypost/model';
import { mayManage } from '../authorize/access';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import type { Rights } from '../authorize/rights';
import { isMassRemoval } from '../reconcile/mass-removal';
import { differingFields } from './plan';
import { TeamApplies } from './team-applies';
import type { TeamApplyEdits, TeamApplyHistory } from './team-applies';
import { stemOf } from './team-files';

export const MAX_TEAM_TOOLSETS = 100;

export interface DeclaredToolset extends ToolsetInFile {
  provider: Provider;
}

export interface DesiredToolsets {
  /** Absent when they are left as they are. */
  toolsets?: ToolsetInFile[];
  teamFiles?: TeamFileInfo[];
  /** Whether only teams' files are given, so that the toolsets of `waypost.yaml` stay. */
  onlyFiles?: boolean;
}

export interface ToolsetEdits {
  kind: 'edits';
  saved: DeclaredToolset[];
  removed: string[];
  massRemoval: boolean;
  steps: PlanStep[];
  skipped: NonNullable<Plan['skipped']>;
  teamApplies: TeamApplyEdits;
}

/** Whether a caller may put this declaration in the place of the stored one. */
export function refuseToolset(
  caller: Caller,
  desired: ToolsetDeclaration,
  stored?: ToolsetDeclaration,
): Refusal | undefined {
  if (mayManage(caller, desired) && mayManage(caller, stored ?? desired)) return undefined;
  return refused(
    'forbidden',
    mayManage(caller, desired)
      ? `The name "${desired.name}" is taken by a toolset that is not your team's. Choose another name.`
      : `An owner declares toolsets only for their own teams, so "${desired.name}" is refused`,
  );
}

export function tooManyToolsets(owner: string | undefined): Refusal {
  return refused(
    'over-limit',
    `The team ${owner} would have more than ${MAX_TEAM_TOOLSETS} toolsets`,
  );
}

/** What turns the stored toolsets into those of a configuration. What a team's file may not do is skipped. */
export function planToolsets(
  rights: Rights,
  sent: DesiredToolsets & { from?: string },
  { toolsets: stored, history }: { toolsets: DeclaredToolset[]; history: TeamApplyHistory },
  { keepAll }: { keepAll: boolean },
): Refusal | ToolsetEdits {
  const { caller } = rights;
  const { toolsets, teamFiles = [], onlyFiles } = sent;
  const edits: ToolsetEdits = {
    kind: 'edits',
    saved: [],
    removed: [],
    massRemoval: false,
    steps: [],
    skipped: [],
    teamApplies: { saved: [], ended: [], warnings: [] },
  };
  if (!toolsets) return edits;
  const known = stored.map((one) => ({ ...one, mayBeCentral: true }));
  const applies = new TeamApplies('toolset', rights, sent, known, history);
  const isManaged = ({ provider, declaration }: DeclaredToolset): boolean =>
    provider === 'file' && mayManage(caller, declaration) && applies.covers(declaration.name);
  const teams = new Map(teamFiles.map(({ name, team }) => [name, team]));
  const before = new Map(stored.map((one) => [one.declaration.name, one]));
  const named = new Set(toolsets.map(placeOf));
  const isDropped = (one: DeclaredToolset): boolean =>
    !keepAll &&
    isManaged(one) &&
    !named.has(placeOf(one)) &&
    // A file with an error removes nothing.
    (one.file === undefined
      ? !onlyFiles
      : !teams.has(one.file) || teams.get(one.file) !== undefined);

  const after = new Map([...before].filter(([, one]) => !isDropped(one)));
  const counts = new Map<string | undefined, number>();
  const count = ({ owner }: ToolsetDeclaration, by: number): void =>
    void counts.set(owner, (counts.get(owner) ?? 0) + by);
  for (const { declaration } of after.values()) count(declaration, 1);

  const applied: ToolsetInFile[] = [];
  for (const desired of toolsets.filter((one) => !applies.isOverridden(one))) {
    const { declaration, file } = desired;
    const present = after.get(declaration.name);
    const isStored = present && present === before.get(declaration.name);
    const placed = isStored ? { ...present, file: applies.fileOf(present) } : present;
    const isNew = present?.declaration.owner !== declaration.owner;
    const isLimited = file !== undefined || caller.role !== 'admin';
    const refusal =
      refuseToolset(caller, declaration, present?.declaration) ??
      (file === undefined ? undefined : refuseInFile(desired, teams.get(file), placed, named)) ??
      (isLimited && isNew && (counts.get(declaration.owner) ?? 0) >= MAX_TEAM_TOOLSETS
        ? tooManyToolsets(declaration.owner)
        : undefined);
    if (refusal && file === undefined) return refusal;
    if (refusal) {
      edits.skipped.push({ file: file ?? '', message: refusal.message });
      continue;
    }
    if (present) count(present.declaration, -1);
    count(declaration, 1);
    after.set(declaration.name, { ...desired, provider: 'file' });
    applied.push(desired);
  }

  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [was, is] = [before.get(name), after.get(name)];
    if (sameJson(was, is)) continue;
    if (is) edits.saved.push(is);
    else edits.removed.push(name);
    const fields = was && is ? differingFields(shown(was), shown(is)) : [];
    edits.steps.push({
      action: !was ? 'add' : is ? 'change' : 'remove',
      subject: 'toolset',
      name,
      fields,
    });
  }
  edits.teamApplies = applies.edits(toolsets, applied, edits.removed);
  const managed = stored.filter(isManaged);
  edits.massRemoval =
    edits.removed.length > 1 && isMassRemoval(edits.removed.length, managed.length);
  return edits;
}

/** Whoever writes a file can write any `owner` in it, and only its name is the operator's choice. */
function refuseInFile(
  { declaration: { name, owner }, file = '' }: ToolsetInFile,
  team: string | undefined,
  present: DeclaredToolset | undefined,
  named: ReadonlySet<string>,
): Refusal | undefined {
  if (owner !== team)
    return refused(
      'forbidden',
      `It is the file of the team ${team}, so it cannot declare the toolset "${name}" for ${owner}.`,
    );
  if (!present || present.file === file) return undefined;
  const mayTakeOver = present.declaration.owner === stemOf(file) && !named.has(placeOf(present));
  return mayTakeOver
    ? undefined
    : refused('forbidden', `The toolset "${name}" is declared elsewhere. Choose another name.`);
}

function placeOf({ declaration, file }: ToolsetInFile): string {
  return `${declaration.name} ${file ?? ''}`;
}

function shown({ declaration, provider, file }: DeclaredToolset): Record<string, unknown> {
  return { ...declaration, managedBy: provider, file };
}
