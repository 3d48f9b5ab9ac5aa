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

/** Why Waypost cannot send this agent a message, whoever asks. */
export function reasonNotToSend(hosted: HostedService, settings: Settings): string | undefined {
  const [upstream, iface] = [hosted.upstreams.a2a, a2aInterfaceOf(hosted)];
  if (!hosted.declaration.a2a || !upstream || !iface?.endpoint)
    return 'It has no A2A endpoint to call';
  if (!['JSONRPC', 'HTTP+JSON'].includes(iface.transport ?? 'JSONRPC'))
    return 'It speaks neither JSON-RPC nor HTTP+JSON';
  if (
    upstream.replace(/\/$/, '') === ownUrls(settings.host.publicUrl).delegate ||
    iface.capabilities.some(({ id }) => id === DELEGATE_SKILL)
  )
    return 'It is itself a delegate';
  if (!isOpen(iface.auth) && !iface.auth.waypostToken && !hosted.callRules.credentials.a2a)
    return "It needs the caller's own credentials, and has no callWith";
  return undefined;
}

/** What delegation asks beyond the rules for every call: that a caller could reach the agent without it. */
export function takesDelegation(hosted: HostedService, settings: Settings): boolean {
  const [declared, iface] = [hosted.declaration.a2a, a2aInterfaceOf(hosted)];
  if (!declared || !iface?.endpoint || reasonNotToSend(hosted, settings)) return false;
  if (isProxied({ declared, settings })) return true;
  // Waypost would go around the ingress that `publicUrl` names, and around whatever that checks.
  if (declared.publicUrl) return false;
  const { delegate } = ownUrls(settings.host.publicUrl);
  const { hostname } = new URL(iface.endpoint);
  return !isInternalHost(hostname) || [hostname, new URL(delegate).hostname].every(isLoopbackHost);
}
