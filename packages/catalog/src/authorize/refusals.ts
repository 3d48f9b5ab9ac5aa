import type { Caller, Provider, ServiceDeclaration, SourceSpec } from '@waypost/model';
import { addressOf } from '../source';
import type { DeclaredSource } from '../source';
import { mayDeclare } from './access';
import { declaredUpstreams, upstreamKey } from './upstream-owners';
import type { UpstreamOwners } from './upstream-owners';

export interface Refusal {
  kind: 'refused';
  code:
    | 'forbidden'
    | 'managed-by-file'
    | 'managed-by-provider'
    | 'no-ttl'
    | 'upstream-taken'
    | 'masked-secret'
    | 'secret-reference'
    | 'secret-in-use'
    | 'over-limit'
    | 'precondition-failed';
  /** Tells nothing of another team's service but that its name or upstream is in use. */
  message: string;
}

export function refused(code: Refusal['code'], message: string): Refusal {
  return { kind: 'refused', code, message };
}

export function refuseNonOwner(caller: Caller, source: SourceSpec): Refusal | undefined {
  if (mayDeclare(caller, source)) return undefined;
  const rule =
    source.kind === 'hosted'
      ? 'An owner declares services only for their own teams'
      : 'Only an admin declares sources';
  return refused('forbidden', `${rule}, so "${addressOf(source)}" is refused`);
}

const OTHER_PROVIDERS: Record<Exclude<Provider, 'api'>, (address: string) => Refusal> = {
  file: (address) =>
    refused(
      'managed-by-file',
      `"${address}" is managed by the configuration file. Change it there, and apply the file.`,
    ),
  kubernetes: (address) =>
    refused(
      'managed-by-provider',
      `"${address}" is declared by the annotations of a Kubernetes Service. Change or remove those.`,
    ),
  docker: (address) =>
    refused(
      'managed-by-provider',
      `"${address}" is declared by the labels of a container. Change or remove those.`,
    ),
};

/** The API edits and removes only what was declared through it. */
export function refuseOtherProvider(source: DeclaredSource): Refusal | undefined {
  return refuseManaged(source.provider, addressOf(source));
}

export function refuseManaged(provider: Provider, name: string): Refusal | undefined {
  return provider === 'api' ? undefined : OTHER_PROVIDERS[provider](name);
}

/**
 * Otherwise a team could publish, or proxy to, a service that another team keeps private.
 * What an admin has already allowed this service may stay.
 */
export function refuseTakenUpstream(
  teams: ReadonlySet<string>,
  declaration: ServiceDeclaration,
  owners: UpstreamOwners,
): Refusal | undefined {
  const allowed = (owners.get(declaration.name)?.declared ?? []).map(upstreamKey);
  const clash = declaredUpstreams(declaration).find(
    (url) => !allowed.includes(upstreamKey(url)) && owners.isTaken(url, teams),
  );
  if (clash === undefined) return undefined;
  return refused(
    'upstream-taken',
    `Another team uses the upstream ${withoutQuery(clash)}. Only an admin may declare it again.`,
  );
}

/** Otherwise a preview or an inspection would read out a service that is hidden from the caller. */
export function refuseHiddenUpstream(urls: string[], hidden: UpstreamOwners): Refusal | undefined {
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
