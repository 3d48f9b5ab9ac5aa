import { HOSTED_PROTOCOLS, mayManage, parseHttpUrl } from '@waypost/model';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import { hasMask, isHosted } from './secrets';
import type { Declaration } from './secrets';
import { addressOf } from './source-rows';
import type { Declared } from './source-rows';

export interface Refusal {
  kind: 'refused';
  code: 'forbidden' | 'managed-by-file' | 'upstream-taken' | 'masked-secret';
  /** Tells nothing of another team's service but that its name or upstream is in use. */
  message: string;
}

function refused(code: Refusal['code'], message: string): Refusal {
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

/** Otherwise a team could publish, or proxy to, a service that another team keeps private. */
export function refuseTakenUpstream(
  caller: Caller,
  declaration: Declaration,
  all: Declared[],
): Refusal | undefined {
  if (caller.role === 'admin' || !isHosted(declaration)) return undefined;
  const others = all.map((source) => source.declaration).filter(isHosted);
  // What an admin has already allowed this service may stay.
  const allowed = others.filter(({ name }) => name === declaration.name).flatMap(upstreamsOf);
  const taken = others.filter((other) => !mayManage(caller, other)).flatMap(upstreamsOf);
  const clash = upstreamsOf(declaration).find(
    (own) => !allowed.includes(own) && overlaps(own, taken),
  );
  if (clash === undefined) return undefined;
  return refused(
    'upstream-taken',
    `Another team uses the upstream ${clash}. Only an admin may declare it again.`,
  );
}

/** Otherwise a preview or an inspection would read out a service that is hidden from the caller. */
export function refuseHiddenUpstream(
  urls: string[],
  hidden: ServiceDeclaration[],
): Refusal | undefined {
  const taken = hidden.flatMap(upstreamsOf);
  const clash = urls.flatMap((url) => asUpstream(url)).find((own) => overlaps(own, taken));
  if (clash === undefined) return undefined;
  return refused(
    'upstream-taken',
    `Another team uses the upstream ${clash}. Only an admin may look at it.`,
  );
}

function overlaps(upstream: string, others: string[]): boolean {
  return others.some((other) => upstream.startsWith(other) || other.startsWith(upstream));
}

function upstreamsOf(declaration: ServiceDeclaration): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => asUpstream(declaration[protocol]?.url));
}

/** It ends in a slash, so that one is a prefix of another exactly when it contains it. */
function asUpstream(address = ''): string | [] {
  const url = parseHttpUrl(address);
  if (!url) return [];
  url.hostname = url.hostname.replace(/\.$/, '');
  const path = url.pathname.replace(/\/\.well-known\/.*$/, '');
  return `${url.origin}${path}/`.replace(/(?<!:)\/{2,}/g, '/').toLowerCase();
}
