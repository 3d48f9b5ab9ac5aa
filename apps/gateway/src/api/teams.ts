import { mayManage } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import { withOriginOf } from '@waypost/store';

/** An owner with one team need not name it in a declaration. */
export function soleTeam({ role, teams }: Caller): string | undefined {
  return role === 'owner' && teams.length === 1 ? teams[0] : undefined;
}

/** The caller acting for one team alone, or for none if that team is not theirs. */
export function asTeam(caller: Caller, owner: string): Caller {
  const teams = mayManage(caller, { owner }) ? [owner] : [];
  return withOriginOf({ ...caller, role: 'owner', teams }, caller);
}
