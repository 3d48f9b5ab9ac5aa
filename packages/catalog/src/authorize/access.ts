import type { Caller, SourceSpec, Visibility } from '@waypost/model';

export interface Owned {
  visibility: Visibility;
  owner?: string;
}

function isInsider(caller: Caller, { owner }: Pick<Owned, 'owner'>): boolean {
  return caller.role === 'admin' || (owner !== undefined && caller.teams.includes(owner));
}

/** Whether a service shows in the caller's catalog, lists, searches, feeds and routes. */
export function maySee(caller: Caller, service: Owned): boolean {
  return service.visibility === 'public' || isInsider(caller, service);
}

/** Whether the caller, knowing their address, gets a service's cards and its proxy. */
export function mayReach(caller: Caller, service: Owned): boolean {
  return service.visibility !== 'private' || isInsider(caller, service);
}

/** Whether the caller may change a service, and read its declaration and internal addresses. */
export function mayManage(caller: Caller, service: Pick<Owned, 'owner'>): boolean {
  return caller.role !== 'reader' && isInsider(caller, service);
}

/** Owners declare their teams' services. Only admins declare external sources. */
export function mayDeclare(caller: Caller, { kind, declaration }: SourceSpec): boolean {
  return kind === 'hosted' ? mayManage(caller, declaration) : caller.role === 'admin';
}
