import { awaitsReview, isOpen, isReadOnly } from '@waypost/model';
import type { McpDeclaration, ServiceRecord } from '@waypost/model';

/** Why `call_tool` may not call a tool of a hosted service, or undefined when it may. */
export function reasonNotToCall(
  service: Pick<ServiceRecord, 'name' | 'interfaces' | 'drift'>,
  allowed: McpDeclaration['call'],
  toolName: string,
): string | undefined {
  const iface = service.interfaces.find(({ protocol }) => protocol === 'mcp');
  if (!iface?.endpoint) return `${service.name} has no MCP endpoint to call`;
  const direct = `connect to ${iface.endpoint} yourself`;
  if (allowed === 'none') return `${service.name} takes no calls through call_tool; ${direct}`;

  const tool = iface.capabilities.find(({ kind, name }) => kind === 'tool' && name === toolName);
  if (!tool) return `${service.name} has no such tool; describe_service lists its tools`;
  if (!isOpen(tool.auth ?? iface.auth)) return `${service.name} needs credentials; ${direct}`;
  if (awaitsReview(service, iface, tool)) return `A change to ${tool.name} is waiting for review`;
  if (allowed !== 'all' && !isReadOnly(tool)) {
    return `${tool.name} is not marked read-only, and ${service.name} allows only read-only tools through call_tool; ${direct}`;
  }
  return undefined;
}
