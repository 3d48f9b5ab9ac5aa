import { declaredUpstreams, mayManage, upstreamKey } from '@waypost/catalog';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import type { UpstreamClaims } from '@waypost/catalog';
import { hasMask, isHosted } from './secrets';
import type { Declaration } from './secrets';
import { addressOf } from './source-rows';
import type { Declared } from './source-rows';

export interface Refusal {
  kind: 'refused';
  code:
    | 'forbidden'
    | 'managed-by-file'
    | 'upstream-taken'
    | 'masked-secret'
    | 'over-limit'
    | 'precondition-failed';
  /** Tells nothing of another team's service but that its name or upstream is in use. */
  message: string;
}

export function refused(code: Refusal['code'], message: string): Refusal {
  return { kind: 'refused', code, message };
}

export function refuseStranger(caller: Caller, declaration: Declaration): Refusal | undefined {
  if (caller.role === 'admin' || (isHosted(declaration) && mayManage(caller, declaration)))
    return undefined;
  const rule = isHosted(declaration)
    ? 'An owner declares services only for their own teams'
    : 'Only an admin declares sources';
  return refused('forbidden', `${rule}, so "${addressOf(declaration)}" is refused`);
}

export function refuseManagedByFile({ declaration, managedBy }: Declared): Refusal | undefined {
  if (managedBy !== 'file') return undefined;
  return refused(
    'managed-by-file',
    `"${addressOf(declaration)}" is managed by the configuration file. Change it there, and apply the file.`,
  );
}

export function refuseMask(declaration: Declaration): Refusal | undefined {
  if (!hasMask(declaration)) return undefined;
  return refused(
    'masked-secret',
    `"${addressOf(declaration)}" has a masked secret with no stored value for that address. Give the secret itself.`,
  );
}

/**
 * Otherwise a team could publish, or proxy to, a service that another team keeps private.
 * What an admin has already allowed this service may stay.
 */
export function refuseTakenUpstream(
  teams: ReadonlySet<string>,
  declaration: ServiceDeclaration,
  claims: UpstreamClaims,
): Refusal | undefined {
  const allowed = (claims.get(declaration.name)?.declared ?? []).map(upstreamKey);
  const clash = declaredUpstreams(declaration).find(
    (url) => !allowed.includes(upstreamKey(url)) && claims.isTaken(url, teams),
  );
  if (clash === undefined) return undefined;
  return refused(
    'upstream-taken',
    `Another team uses the upstream ${withoutQuery(clash)}. Only an admin may declare it again.`,
  );
}

/** Otherwise a preview or an inspection would read out a service that is hidden from the caller. */
export function refuseHiddenUpstream(urls: string[], hidden: UpstreamClaims): Refusal | undefined {
  const clash = urls.find((url) => hidden.isTaken(url, new Set()));
  if (clash === undefined) return undefined;
  return refused(
    'upstream-taken',
    `Another team uses the upstream ${withoutQuery(clash)}. Only an admin may look at it.`,
  );
}

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, '');
}
