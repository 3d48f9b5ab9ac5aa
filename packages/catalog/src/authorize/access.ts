import { ANYONE_SIGNED_IN } from '@waypost/model';
import type { Caller, ServiceAccess, SourceSpec, Visibility } from '@waypost/model';

export interface Owned {
  visibility: Visibility;
  owner?: string;
  /** The record's, never the declaration's, whose `share` may not be in force yet. */
  access?: ServiceAccess;
}

function isInsider(caller: Caller, { owner }: Pick<Owned, 'owner'>): boolean {
  return caller.role === 'admin' || (owner !== undefined && caller.teams.includes(owner));
}

function isAmong(caller: Caller, teams: readonly string[] | undefined): boolean {
  if (!teams || caller.role === 'anonymous') return false;
  return teams.some((team) => team === ANYONE_SIGNED_IN || caller.teams.includes(team));
}

/** Whether a service shows in the caller's catalog, lists, searches, feeds and routes. */
export function maySee(caller: Caller, service: Owned): boolean {
  return (
    service.visibility === 'public' ||
    isInsider(caller, service) ||
    isAmong(caller, service.access?.share)
  );
}

/** Whether the caller, knowing their address, gets a service's cards and its proxy. */
export function mayReach(caller: Caller, service: Owned): boolean {
  return service.visibility !== 'private' || maySee(caller, service);
}

/**
 * Whether the caller may call a service through Waypost. `access.call` only narrows: it shows a
 * hidden service to nobody, and binds the owning team too.
 */
export function mayCall(caller: Caller, service: Owned): boolean {
  const teams = service.access?.call;
  return mayReach(caller, service) && (!teams || caller.role === 'admin' || isAmong(caller, teams));
}

/** Whether the caller may change a service, and read its declaration and internal addresses. */
export function mayManage(caller: Caller, service: Pick<Owned, 'owner'>): boolean {
  return caller.role !== 'reader' && isInsider(caller, service);
}

/** Owners declare their teams' services. Only admins declare external sources. */
export function mayDeclare(caller: Caller, { kind, declaration }: SourceSpec): boolean {
  return kind === 'hosted' ? mayManage(caller, declaration) : caller.role === 'admin';
}
