import type { HostedProtocol } from '@waypost/model';
import { a2aConnector } from './a2a';
import type { Connector } from './connector';
import { mcpConnector } from './mcp';

export const CONNECTORS = {
  a2a: a2aConnector,
  mcp: mcpConnector,
} satisfies { [Protocol in HostedProtocol]: Connector<Protocol> };

/** For a protocol as a document names it, which may be one that Waypost cannot speak. */
export function connectorFor(protocol: string): Connector | undefined {
  return Object.hasOwn(CONNECTORS, protocol) ? CONNECTORS[protocol as HostedProtocol] : undefined;
}
