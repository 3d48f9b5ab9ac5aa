import type { Connector } from '../connector';
import { callTool } from './call';
import { detectServer, draftServer } from './detect';
import { probeServer } from './probe';

export const mcpConnector = {
  detect: detectServer,
  draft: draftServer,
  // The reader calls `describeMcpServer`, and treats the lists like any other document.
  read: (url, reader) => reader.mcpLists(url),
  // A server's lists never say whether it needs credentials.
  authProbeUrl: (_iface, { declared }) => declared,
  probeTransports: ['streamable-http', 'sse'],
  probe: probeServer,
  call: callTool,
} satisfies Connector<'mcp'>;
