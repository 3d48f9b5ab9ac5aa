import type { Connector } from '../connector';
import { callTool } from './call';
import { detectServer, draftServer } from './detect';
import { connectMcp } from './session';

export const mcpConnector = {
  detect: detectServer,
  draft: draftServer,
  // The reader calls `describeMcpServer`, and treats the lists like any other document.
  read: (url, reader) => reader.mcpLists(url),
  // A server's lists never say whether it needs credentials.
  authProbeUrl: (_iface, { declared }) => declared,
  probeTransports: ['streamable-http', 'sse'],
  async probe({ endpoint, transport, protocolVersions }, options) {
    const session = await connectMcp(endpoint, { ...options, transport, protocolVersions });
    await session.close();
    return undefined;
  },
  call: callTool,
} satisfies Connector<'mcp'>;
