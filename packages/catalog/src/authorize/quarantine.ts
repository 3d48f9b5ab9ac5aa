import {
  bindingsOf,
  declaredPart,
  HOSTED_PROTOCOLS,
  isSameCaller,
  parseHttpUrl,
} from '@waypost/model';
import type { Caller, Service, SourceSpec } from '@waypost/model';
import { upstreamKey } from './upstream-owners';

/** What a quarantine covers, and who may end it. Stored in `quarantine_terms`, and never shown. */
export interface QuarantineScope {
  /**
   * The quarantine's `since`. The first release replaces a quarantine without its scope, and then
   * the two differ.
   */
  since: string;
  /** The service that it was set on. Others have it for sharing that one's upstream. */
  origin: string;
  admin: boolean;
  /** The `id` of the caller who set it. */
  setBy?: string;
  /**
   * The caller's name, in place of `setBy`, if the first release set it and no admin's token has
   * that name.
   */
  label?: string;
  owner?: string;
  dialled: string[];
  /** Its declared `url`s and `publicUrl`s. */
  named: string[];
}

export type QuarantineAddresses = Pick<QuarantineScope, 'dialled' | 'named'>;

export function mayRelease(caller: Caller, { setBy, label }: QuarantineScope): boolean {
  return caller.role === 'admin' || isSameCaller(caller, { id: setBy }) || caller.name === label;
}

/** `service` adds the endpoints that its cards offer to callers, which Waypost may never dial. */
export function quarantineAddresses(
  { kind, declaration }: SourceSpec,
  dialled: string[],
  service?: Pick<Service, 'interfaces'>,
): QuarantineAddresses {
  const offered = (service?.interfaces ?? []).flatMap(bindingsOf).map(({ endpoint }) => endpoint);
  const named =
    kind === 'hosted'
      ? HOSTED_PROTOCOLS.flatMap((protocol) => [
          declaration[protocol]?.url,
          declaredPart(declaration, protocol)?.publicUrl,
        ])
      : [];
  return {
    dialled: dialled.flatMap(withoutQuery),
    named: [...named, ...offered].flatMap(withoutQuery),
  };
}

/**
 * Whether an admin's quarantine covers, by its upstream, a service that a team declared. Anyone can
 * write any `publicUrl`, so what is only named counts within one team.
 */
export function quarantineCovers(
  scope: QuarantineScope,
  owner: string | null,
  service: QuarantineAddresses,
): boolean {
  if (!scope.admin || owner === null) return false;
  const [covered, own] = [scope.dialled.map(upstreamKey), service.dialled.map(upstreamKey)];
  if (own.some((key) => covered.some((other) => key.startsWith(other) || other.startsWith(key))))
    return true;
  const named = new Set([...covered, ...scope.named.map(upstreamKey)]);
  return (
    owner === scope.owner &&
    [...own, ...service.named.map(upstreamKey)].some((key) => named.has(key))
  );
}

export function isSameUpstream(scope: QuarantineScope, dialled: string[]): boolean {
  const covered = scope.dialled.map(upstreamKey);
  return dialled.some((address) => covered.includes(upstreamKey(address)));
}

/** An admin's quarantine replaces a team's, an inherited one, and one with no recorded author. */
export function mayReplaceQuarantine(
  caller: Caller,
  serviceId: string,
  { setBy, origin, admin }: QuarantineScope,
): boolean {
  return caller.role === 'admin' && !(admin && setBy !== undefined && origin === serviceId);
}

function withoutQuery(address = ''): string | [] {
  const url = parseHttpUrl(address);
  return url ? url.origin + url.pathname : [];
}
