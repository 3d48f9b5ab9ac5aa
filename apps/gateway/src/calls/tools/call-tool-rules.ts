import { isProxied } from '@waypost/cards';
import { isOpen, isReadOnly } from '@waypost/model';
import type { Capability, Interface, Settings } from '@waypost/model';
import type { HostedService } from '../../platform/store-mirror';

export function mcpInterfaceOf({ record }: HostedService): Interface | undefined {
  return record.interfaces.find(({ protocol }) => protocol === 'mcp');
}

export function findTool(hosted: HostedService, toolName: string): Capability | undefined {
  return mcpInterfaceOf(hosted)?.capabilities.find(
    ({ kind, name }) => kind === 'tool' && name === toolName,
  );
}

export function noSuchTool(service: string): string {
  return `${service} has no such tool; describe_service lists its tools`;
}

/** What `call_tool` asks beyond the rules for every call. Undefined when that is met. */
export function reasonNotToCall(hosted: HostedService, toolName: string): string | undefined {
  const { id } = hosted.record;
  const iface = mcpInterfaceOf(hosted);
  if (!iface?.endpoint) return `${id} has no MCP endpoint to call`;
  const direct = `connect to ${iface.endpoint} yourself`;
  const allowed = hosted.declaration.mcp?.call;
  if (allowed === 'none') return `${id} takes no calls through call_tool; ${direct}`;

  const tool = findTool(hosted, toolName);
  if (!tool) return noSuchTool(id);
  if (needsOwnCredentials(hosted, tool)) return `${id} needs credentials; ${direct}`;
  if (allowed !== 'all' && !isReadOnly(tool))
    return `${tool.name} is not marked read-only, and ${id} allows only read-only tools through call_tool; ${direct}`;
  return undefined;
}

/** What a toolset asks beyond the rules for every call: that the proxy or `call_tool` would take the call too. */
export function reasonNotToOffer(
  hosted: HostedService,
  tool: Capability,
  settings: Settings,
): string | undefined {
  const declared = hosted.declaration.mcp;
  if (!declared?.url || !hosted.upstreams.mcp) return 'It has no MCP endpoint to call';
  if (needsOwnCredentials(hosted, tool))
    return "It needs the caller's own credentials, and has no callWith";
  if (isProxied({ declared, settings })) return undefined;
  if (!settings.mcp.call || declared.call === 'none')
    return 'It is not proxied, and mcp.call does not open it';
  return declared.call === 'all' || isReadOnly(tool)
    ? undefined
    : 'It is not proxied, and mcp.call opens only its read-only tools';
}

export function needsOwnCredentials(hosted: HostedService, tool: Capability): boolean {
  const auth = tool.auth ?? mcpInterfaceOf(hosted)?.auth ?? { schemes: [] };
  return !isOpen(auth) && !auth.waypostToken && !hosted.callRules.credentials.mcp;
}
