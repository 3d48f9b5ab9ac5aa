import { declaredPart, HOSTED_PROTOCOLS, sameJson } from '@waypost/model';
import type { Plan, PlanStep, SourceKind, SourceSpec } from '@waypost/model';
import { isMassRemoval } from '../reconcile/mass-removal';
import { addressOf } from '../source';
import type { DeclaredSource } from '../source';
import { healthInterval, isTooShort, SHORTEST_INTERVAL } from './intervals';
import type { Intervals } from './intervals';
import { maskedDeclaration } from './secrets';

/** The part of the API's plan that follows from the declarations alone. */
export type PlannedChanges = Pick<
  Plan,
  'steps' | 'settings' | 'massRemoval' | 'skipped' | 'warnings'
>;

export interface Edits {
  added: DeclaredSource[];
  changed: { before: DeclaredSource; after: DeclaredSource }[];
  removed: DeclaredSource[];
  massRemoval: boolean;
}

/**
 * What turns the stored sources into the desired ones. Only those of the `file` provider are
 * removed. The `replaced` are removed and added again, so that nothing of them passes to their new
 * team.
 */
export function editsFor(
  stored: DeclaredSource[],
  desired: DeclaredSource[],
  inScope: (source: DeclaredSource) => boolean,
  { kept, replaced = new Set() }: { kept: (id: string) => boolean; replaced?: ReadonlySet<string> },
): Edits {
  const staying = stored.filter(({ id }) => !replaced.has(id));
  const byId = new Map(staying.map((source) => [source.id, source]));
  const desiredIds = new Set(desired.map(({ id }) => id).filter((id) => !replaced.has(id)));
  const managed = stored.filter((source) => source.provider === 'file' && inScope(source));
  const removed = managed.filter(({ id }) => !desiredIds.has(id) && !kept(id));

  const changed = desired.flatMap((after) => {
    const before = byId.get(after.id);
    return before && !sameJson(before, after) ? { before, after } : [];
  });
  const countOf = (sources: DeclaredSource[], kind: SourceKind): number =>
    sources.filter((source) => source.kind === kind).length;
  return {
    added: desired.filter(({ id }) => !byId.has(id)),
    changed,
    removed,
    // One removal is an ordinary edit, even when it renames a team's only service.
    massRemoval:
      removed.length > 1 &&
      (['hosted', 'external'] as const).some((kind) =>
        isMassRemoval(countOf(removed, kind), countOf(managed, kind)),
      ),
  };
}

/** An address that the operator named stays theirs when `apply` repeats it. */
export function keepOperatorAddress<Spec extends SourceSpec>(
  desired: DeclaredSource<Spec>,
  stored?: DeclaredSource,
): DeclaredSource<Spec> {
  const repeated =
    stored?.provider === 'file' &&
    stored.namedBy === 'operator' &&
    sameJson(addressesOf(stored), addressesOf(desired));
  if (!repeated) return desired;
  const declaration = withoutNewShortIntervals(desired.declaration, stored.declaration);
  const source: Spec = { ...desired, declaration };
  return { ...source, id: desired.id, provider: desired.provider, namedBy: 'operator' };
}

/** The operator's right to short intervals is not inherited with the address. */
function withoutNewShortIntervals(desired: Intervals, stored: Intervals): Intervals {
  const isNew = (every?: string, was?: string): boolean => isTooShort(every) && every !== was;
  return {
    ...desired,
    ...(isNew(desired.every, stored.every) && { every: SHORTEST_INTERVAL }),
    ...(isNew(healthInterval(desired), healthInterval(stored)) && {
      health: { ...(desired.health as object), every: SHORTEST_INTERVAL },
    }),
  };
}

const SUBJECTS: Record<SourceKind, PlanStep['subject']> = { hosted: 'service', external: 'source' };

export function toPlan(
  { added, changed, removed, massRemoval }: Edits,
  settings: string[],
): PlannedChanges {
  const step = (
    action: PlanStep['action'],
    source: DeclaredSource,
    fields: PlanStep['fields'] = [],
  ): PlanStep => ({
    action,
    subject: SUBJECTS[source.kind],
    name: addressOf(source),
    fields,
  });
  const steps = [
    ...added.map((source) => step('add', source)),
    ...changed.map(({ before, after }) => step('change', after, changedFields(before, after))),
    ...removed.map((source) => step('remove', source)),
  ];
  return { steps, settings, massRemoval };
}

/** Secrets are masked, so a change that shows no other difference is one of credentials. */
function changedFields(before: DeclaredSource, after: DeclaredSource): PlanStep['fields'] {
  const shown = (source: DeclaredSource): Record<string, unknown> => ({
    ...maskedDeclaration(source),
    managedBy: source.provider,
    namedBy: source.namedBy,
  });
  const fields = differingFields(shown(before), shown(after));
  return fields.length > 0 ? fields : [{ path: 'credentials' }];
}

export function differingFields(
  was: Record<string, unknown>,
  is: Record<string, unknown>,
): PlanStep['fields'] {
  return Object.keys({ ...was, ...is })
    .filter((path) => !sameJson(was[path], is[path]))
    .map((path) => ({ path, before: was[path], after: is[path] }));
}

function addressesOf({ kind, declaration }: SourceSpec): (string | undefined)[] {
  if (kind === 'external') return [declaration.url];
  return HOSTED_PROTOCOLS.flatMap((protocol) => [
    declaration[protocol]?.url,
    declaration[protocol]?.readWith?.oauth?.issuer,
    declaredPart(declaration, protocol)?.callWith?.oauth?.issuer,
    declaredPart(declaration, protocol)?.callWith?.exchange?.issuer,
  ]);
}

/** A mass removal this small goes ahead unasked if something is added in its place. */
const MOST_REPLACED = 5;

/** Whether a file's removals must wait for confirmation. `editedLive`: it changed while its gateway ran. */
export function mustHoldRemoval(
  { massRemoval, removed, added }: { massRemoval: boolean; removed: unknown[]; added: unknown[] },
  editedLive: boolean,
): boolean {
  const isReplacement = added.length > 0 || editedLive;
  return massRemoval && (removed.length > MOST_REPLACED || !isReplacement);
}
