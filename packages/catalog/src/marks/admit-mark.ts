import { markProviderSchema } from '@waypost/model';
import type { MarkProvider, Problem, Provider, ServiceDeclaration } from '@waypost/model';
import { declaredUpstreams } from '../authorize/upstream-owners';
import type { UpstreamOwners } from '../authorize/upstream-owners';
import { markProblem } from './problems';

export function isMarkProvider(provider: Provider): provider is MarkProvider {
  return markProviderSchema.safeParse(provider).success;
}

/** Who has a name now, or had it a moment ago. */
export interface NameHolder {
  owner?: string;
  /** Whether another workload of the same team may have the name. */
  isLeaving: boolean;
}

/**
 * Why a workload may not take a name or an address. Like the API's refusals, it tells nothing of
 * another team's service but that these are in use.
 */
export function refuseMark(
  declaration: ServiceDeclaration,
  holder: NameHolder | undefined,
  upstreams: UpstreamOwners[],
): Problem | undefined {
  const { name, owner } = declaration;
  if (holder && !(holder.isLeaving && holder.owner === owner)) {
    const finding = `is needed with another name, since "${name}" is in use.`;
    return markProblem('error', 'name-taken', 'name', finding);
  }
  const team = new Set([owner]);
  const clash = declaredUpstreams(declaration).find((url) =>
    upstreams.some(
      (owners) => owners.get(name)?.declared.includes(url) !== true && owners.isTaken(url, team),
    ),
  );
  if (clash === undefined) return undefined;
  const message = `Another team has declared ${clash}. An admin can remove that declaration.`;
  return { severity: 'error', code: 'upstream-taken', path: '', message };
}
