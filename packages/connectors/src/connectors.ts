import type { HostedProtocol } from '@waypost/model';
import { a2aConnector } from './a2a';
import type { Connector, ReadingConnector } from './connector';
import { mcpConnector } from './mcp';
import { openApiConnector } from './openapi';
import { skillConnector } from './skill';

export const CONNECTORS = {
  a2a: a2aConnector,
  mcp: mcpConnector,
  openapi: openApiConnector,
  skill: skillConnector,
} satisfies { [Protocol in HostedProtocol]: Connector<Protocol> | ReadingConnector<Protocol> };

/** For a protocol as a document names it. Nothing unless it has endpoints that Waypost can speak to. */
export function connectorFor(protocol: string): Connector | undefined {
  if (!Object.hasOwn(CONNECTORS, protocol)) return undefined;
  const connector = CONNECTORS[protocol as HostedProtocol];
  return 'probe' in connector ? connector : undefined;
}
