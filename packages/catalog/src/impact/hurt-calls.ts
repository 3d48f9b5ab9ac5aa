import type { Breakage, Caller, Interface } from '@waypost/model';
import type { Broken } from './breaking-changes';

const MAX_TEAMS = 20;

/** The calls to one capability by callers that have the same role and teams. */
export interface CallCount {
  /** Absent for calls that named none, as messages to an agent do. */
  capability?: string;
  caller: Caller;
  calls: number;
}

/** Gives the function that counts the calls which one place of a service got from those whom it hurts. */
export function hurtCalls(
  interfaces: Interface[],
  counts: CallCount[],
): (broken: Broken) => Breakage['calls'] {
  const byCapability = new Map<string | undefined, CallCount[]>();
  for (const count of counts)
    if (!byCapability.get(count.capability)?.push(count))
      byCapability.set(count.capability, [count]);

  const countsIn = ({ protocol, capability }: Broken): CallCount[] | undefined => {
    if (protocol === undefined) return counts;
    // Waypost is in no call to an API, and a message to an agent seldom names its skill.
    if (protocol !== 'mcp' && protocol !== 'a2a') return undefined;
    if (capability)
      return byCapability.get(capability.name) ?? (protocol === 'mcp' ? [] : undefined);
    const own = interfaces.find((iface) => iface.protocol === protocol)?.capabilities ?? [];
    const names = [...own.map(({ name }) => name), ...(protocol === 'a2a' ? [undefined] : [])];
    return [...new Set(names)].flatMap((name) => byCapability.get(name) ?? []);
  };
  return (broken) => {
    const hurt = countsIn(broken)?.filter(({ caller }) => broken.hurts?.(caller) ?? true);
    return hurt && sumOf(hurt);
  };
}

function sumOf(counts: CallCount[]): Breakage['calls'] {
  const byTeam = new Map<string, number>();
  let [total, withoutTeam] = [0, 0];
  for (const { caller, calls } of counts) {
    total += calls;
    if (caller.teams.length === 0) withoutTeam += calls;
    for (const team of new Set(caller.teams)) byTeam.set(team, (byTeam.get(team) ?? 0) + calls);
  }
  const teams = [...byTeam]
    .map(([team, calls]) => ({ team, calls }))
    .sort((a, b) => b.calls - a.calls || (a.team < b.team ? -1 : 1));
  return { total, teams: teams.slice(0, MAX_TEAMS), withoutTeam };
}
