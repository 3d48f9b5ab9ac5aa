import { HOSTED_PROTOCOLS, markProviderSchema } from '@waypost/model';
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

/** Like the API's refusals, these tell nothing of another team's service but that it exists. */
export function refuseName(
  { name, owner }: ServiceDeclaration,
  holder?: NameHolder,
): Problem | undefined {
  if (!holder || (holder.isLeaving && holder.owner === owner)) return undefined;
  return markProblem(
    'error',
    'name-taken',
    'name',
    `is needed with another name, since "${name}" is in use.`,
  );
}

/** What may be declared of a workload's marks, and why the rest may not. */
export interface Admitted {
  declaration?: ServiceDeclaration;
  problem?: Problem;
}

/**
 * Leaves out each interface whose address is another team's. A Kubernetes Service's host is its
 * namespace's, whoever named it first. A container's name proves nothing, so there the first keeps it.
 */
export function withOwnAddresses(
  marked: ServiceDeclaration,
  provider: MarkProvider,
  upstreams: UpstreamOwners[],
): Admitted {
  const team = new Set([marked.owner]);
  const isOthers = (url: string): boolean =>
    upstreams.some(
      (owners) =>
        owners.get(marked.name)?.declared.includes(url) !== true &&
        (provider === 'kubernetes'
          ? owners.isApprovedForOther(url, team)
          : owners.isTaken(url, team)),
    );
  const declaration = { ...marked };
  let problem: Problem | undefined;
  for (const protocol of HOSTED_PROTOCOLS) {
    const url = marked[protocol]?.url;
    if (url === undefined || !isOthers(url)) continue;
    delete declaration[protocol];
    const message = `Another team has declared ${url}. An admin can remove that declaration.`;
    problem ??= { severity: 'error', code: 'upstream-taken', path: '', message };
  }
  return {
    declaration: declaredUpstreams(declaration).length > 0 ? declaration : undefined,
    problem,
  };
}
