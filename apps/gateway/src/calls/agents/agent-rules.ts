import { isInternalHost, isProxied } from '@waypost/cards';
import { isLoopbackHost, isOpen } from '@waypost/model';
import type { Interface, Settings } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';
import type { HostedService } from '../../platform/store-mirror';

/** The one skill of `/delegate`, by which it is known under any address. */
export const DELEGATE_SKILL = 'waypost-delegate';

export function a2aInterfaceOf({ record }: HostedService): Interface | undefined {
  return record.interfaces.find(({ protocol }) => protocol === 'a2a');
}

/** What delegation asks beyond the rules for every call: that a caller could reach the agent without it. */
export function takesDelegation(hosted: HostedService, settings: Settings): boolean {
  const [declared, upstream, iface] = [
    hosted.declaration.a2a,
    hosted.upstreams.a2a,
    a2aInterfaceOf(hosted),
  ];
  if (!declared || !upstream || !iface?.endpoint) return false;
  if (!['JSONRPC', 'HTTP+JSON'].includes(iface.transport ?? 'JSONRPC')) return false;
  const { delegate } = ownUrls(settings.host.publicUrl);
  if (
    upstream.replace(/\/$/, '') === delegate ||
    iface.capabilities.some(({ id }) => id === DELEGATE_SKILL)
  )
    return false;
  if (!isOpen(iface.auth) && !iface.auth.waypostToken && !hosted.callRules.credentials.a2a)
    return false;
  if (isProxied({ declared, settings })) return true;
  // Waypost would go around the ingress that `publicUrl` names, and around whatever that checks.
  if (declared.publicUrl) return false;
  const { hostname } = new URL(iface.endpoint);
  return !isInternalHost(hostname) || [hostname, new URL(delegate).hostname].every(isLoopbackHost);
}
