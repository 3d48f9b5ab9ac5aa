import { isProxied } from '@waypost/cards';
import { mayManage } from '@waypost/catalog';
import type { Caller, CallProtocol, Capability, Settings } from '@waypost/model';
import { reasonNotToSend, takesDelegation } from '../../calls/agents/agent-rules';
import { needsOwnCredentials, reasonNotToOffer } from '../../calls/tools/call-tool-rules';
import type { HostedService } from '../../platform/store-mirror';

// What a trial asks beyond the rules for every call: that another door would take the call too.

export function reasonNotToTryTool(
  caller: Caller,
  hosted: HostedService,
  tool: Capability,
  settings: Settings,
): string | undefined {
  const isOwn =
    isOwnAndDirect(caller, hosted, 'mcp') &&
    hosted.declaration.mcp?.call !== 'none' &&
    !needsOwnCredentials(hosted, tool);
  return isOwn ? undefined : reasonNotToOffer(hosted, tool, settings);
}

export function reasonNotToTryAgent(
  caller: Caller,
  hosted: HostedService,
  settings: Settings,
): string | undefined {
  const reason = reasonNotToSend(hosted, settings);
  if (reason) return reason;
  const isOpened =
    isProxied({ declared: hosted.declaration.a2a!, settings }) ||
    (settings.a2a.delegate && takesDelegation(hosted, settings)) ||
    isOwnAndDirect(caller, hosted, 'a2a');
  return isOpened ? undefined : 'It is not proxied, and the delegate does not call it';
}

/** A team may also try its own service where that goes around no ingress and lends no credentials. */
function isOwnAndDirect(caller: Caller, hosted: HostedService, protocol: CallProtocol): boolean {
  const declared = hosted.declaration[protocol];
  return (
    mayManage(caller, hosted.record) &&
    declared?.url !== undefined &&
    declared.publicUrl === undefined &&
    hosted.upstreams[protocol] !== undefined &&
    !hosted.callRules.credentials[protocol]
  );
}
