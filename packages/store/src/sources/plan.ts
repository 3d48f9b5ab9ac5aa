import { healthInterval, isTooShort, mayManage, SHORTEST_INTERVAL } from '@waypost/catalog';
import { HOSTED_PROTOCOLS, isMassRemoval, sameJson } from '@waypost/model';
import type { Caller, Difference } from '@waypost/model';
import { diffValues } from '../services/service-rows';
import { isHosted, masked } from './secrets';
import type { Declaration } from './secrets';
import { addressOf } from './source-rows';
import type { Declared } from './source-rows';

export interface PlanStep {
  action: 'add' | 'change' | 'remove';
  subject: 'service' | 'source';
  /** A service's name, or a source's URL. */
  name: string;
  /** Between the declarations, with secrets masked. */
  differences: Difference[];
}

/** What a team's file asks for and does not get. The rest is applied all the same. */
export interface Skipped {
  file: string;
  message: string;
}

export interface Plan {
  steps: PlanStep[];
  /** The top-level settings that change. */
  settings: string[];
  massRemoval: boolean;
  /** Present for a folder of teams' files. */
  skipped?: Skipped[];
}

export interface Edits {
  added: Declared[];
  changed: { before: Declared; after: Declared }[];
  removed: Declared[];
  massRemoval: boolean;
}

/**
 * What turns the stored sources into the wanted ones. Those made through the API are never removed.
 * The `replaced` are removed and added again, so that nothing of them passes to their new team.
 */
export function editsFor(
  stored: Declared[],
  wanted: Declared[],
  inScope: (source: Declared) => boolean,
  { kept, replaced = new Set() }: { kept: (id: string) => boolean; replaced?: ReadonlySet<string> },
): Edits {
  const staying = stored.filter(({ id }) => !replaced.has(id));
  const byId = new Map(staying.map((source) => [source.id, source]));
  const wantedIds = new Set(wanted.map(({ id }) => id).filter((id) => !replaced.has(id)));
  const managed = stored.filter((source) => source.managedBy === 'file' && inScope(source));
  const removed = managed.filter(({ id }) => !wantedIds.has(id) && !kept(id));

  const changed = wanted.flatMap((after) => {
    const before = byId.get(after.id);
    return before && !sameJson(before, after) ? { before, after } : [];
  });
  const countOf = (sources: Declared[], hosted: boolean): number =>
    sources.filter(({ declaration }) => isHosted(declaration) === hosted).length;
  return {
    added: wanted.filter(({ id }) => !byId.has(id)),
    changed,
    removed,
    // One removal is an ordinary edit, even when it renames a team's only service.
    massRemoval:
      removed.length > 1 &&
      [true, false].some((hosted) =>
        isMassRemoval(countOf(removed, hosted), countOf(managed, hosted)),
      ),
  };
}

/** An address that the operator named stays theirs when `apply` repeats it. */
export function keepNamer(wanted: Declared, stored?: Declared): Declared {
  const repeated =
    stored?.namedBy === 'operator' &&
    sameJson(addressesOf(stored.declaration), addressesOf(wanted.declaration));
  if (!repeated) return wanted;
  const declaration = withoutNewShortIntervals(wanted.declaration, stored.declaration);
  return { ...wanted, declaration, namedBy: 'operator' };
}

/** The operator's right to short intervals does not come with the address. */
function withoutNewShortIntervals(wanted: Declaration, stored: Declaration): Declaration {
  const isNew = (every?: string, was?: string): boolean => isTooShort(every) && every !== was;
  return {
    ...wanted,
    ...(isNew(wanted.every, stored.every) && { every: SHORTEST_INTERVAL }),
    ...(isNew(healthInterval(wanted), healthInterval(stored)) && {
      health: { every: SHORTEST_INTERVAL },
    }),
  };
}

export function scopeOf(caller: Caller, withSources: boolean): (source: Declared) => boolean {
  return ({ declaration }) =>
    isHosted(declaration) ? mayManage(caller, declaration) : withSources && caller.role === 'admin';
}

export function toPlan({ added, changed, removed, massRemoval }: Edits, settings: string[]): Plan {
  const step = (
    action: PlanStep['action'],
    { declaration }: Declared,
    differences: Difference[] = [],
  ): PlanStep => ({
    action,
    subject: isHosted(declaration) ? 'service' : 'source',
    name: addressOf(declaration),
    differences,
  });
  const steps = [
    ...added.map((source) => step('add', source)),
    ...changed.map(({ before, after }) => step('change', after, diffDeclared(before, after))),
    ...removed.map((source) => step('remove', source)),
  ];
  return { steps, settings, massRemoval };
}

function diffDeclared(before: Declared, after: Declared): Difference[] {
  const shown = ({ declaration, managedBy, namedBy }: Declared): Record<string, unknown> => ({
    ...masked(declaration),
    managedBy,
    namedBy,
  });
  const [was, is] = [shown(before), shown(after)];
  const dropped = Object.fromEntries(Object.keys(was).map((key) => [key, undefined]));
  const differences = diffValues(was, { ...dropped, ...is });
  return differences.length > 0
    ? differences
    : [{ kind: 'changed', risky: false, field: 'credentials' }];
}

function addressesOf(declaration: Declaration): (string | undefined)[] {
  if (!isHosted(declaration)) return [declaration.url];
  return HOSTED_PROTOCOLS.flatMap((protocol) => [
    declaration[protocol]?.url,
    declaration[protocol]?.readWith?.oauth?.issuer,
  ]);
}
